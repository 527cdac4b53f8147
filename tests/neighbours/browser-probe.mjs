// Preloaded into a daemon. Its first browser is killed as a call is sent to it for the second time, which no
// timer could aim at.
// Each line on standard input asks whether the daemon still holds that browser after a full collection.
import childProcess from 'node:child_process'
import { createInterface } from 'node:readline'

const FATAL_CALL = new URL(import.meta.url).searchParams.get('call')

const { spawn } = childProcess
let killed

childProcess.spawn = (command, args, options) => {
  const child = spawn(command, args, options)
  if (killed || !args.includes('--remote-debugging-pipe')) return child
  const pipe = child.stdio[3]
  const write = pipe.write.bind(pipe)
  let calls = 0
  pipe.write = (message) => {
    if (!message.includes(FATAL_CALL) || ++calls !== 2) return write(message)
    killed = new WeakRef(child)
    return process.kill(-child.pid, 'SIGKILL')
  }
  return child
}

createInterface({ input: process.stdin }).on('line', (question) => {
  globalThis.gc()
  console.log(`${question}: ${!killed ? 'alive' : killed.deref() ? 'held' : 'freed'}.`)
})
