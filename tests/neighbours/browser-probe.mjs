// Preloaded into a daemon. Its first browser is killed while a context is half made, which no timer could aim at.
// Each line on standard input asks whether the daemon still holds that browser after a full collection.
import childProcess from 'node:child_process'
import { createInterface } from 'node:readline'

/** Playwright sends this for each new context, before it lists the context as the browser's. */
const CONTEXT_SETUP = 'Browser.setDownloadBehavior'

const { spawn } = childProcess
let killed

childProcess.spawn = (command, args, options) => {
  const child = spawn(command, args, options)
  if (killed || !args.includes('--remote-debugging-pipe')) return child
  const pipe = child.stdio[3]
  const write = pipe.write.bind(pipe)
  let contexts = 0
  pipe.write = (message) => {
    if (!message.includes(CONTEXT_SETUP) || ++contexts !== 2) return write(message)
    killed = new WeakRef(child)
    return process.kill(-child.pid, 'SIGKILL')
  }
  return child
}

createInterface({ input: process.stdin }).on('line', (question) => {
  globalThis.gc()
  console.log(`${question}: ${!killed ? 'alive' : killed.deref() ? 'held' : 'freed'}.`)
})
