import { testLineByLine } from './line-by-line.js'

await testLineByLine(['React'])
