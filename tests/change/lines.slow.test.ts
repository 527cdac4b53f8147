import { testLineByLine } from './line-by-line.js'

await testLineByLine([
  'Vue',
  'Svelte',
  'plain JavaScript on Vite',
  'Next on Turbopack',
  'Next on webpack',
  'webpack with no maps',
  'webpack with a map file',
  'webpack with maps of lines only',
  'Rspack',
])
