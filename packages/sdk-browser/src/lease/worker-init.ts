// Runs in every worker of a lease before its own script.
import { paceLoops } from './pace-loops.js'

paceLoops()
