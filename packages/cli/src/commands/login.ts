import { once } from 'node:events'
import { resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { findHome } from '@reticle/core/node'
import { importProfile, signInVisibly } from '@reticle/daemon'
import { clientFor, listSessions } from '../daemon-calls.js'
import { EXIT, type ExitCode } from '../exit-code.js'
import { projectFolder, type ProjectOption } from '../project.js'
import { inert, print } from '../terminal.js'

export interface LoginOptions extends ProjectOption {
  url?: string
  from?: string
}

export async function login(name: string, options: LoginOptions): Promise<ExitCode> {
  const folder = projectFolder(options)
  const client = clientFor(folder)
  const { apps } = await listSessions(client).finally(() => client.close())
  const request = { home: findHome(), name, folder, url: options.url, apps }

  let lines: ReturnType<typeof createInterface> | undefined
  const askPerson = async (url: URL): Promise<void> => {
    print(`Sign in at ${url.href} in the window that opened. Then press Enter here, or close the window.`)
    lines = createInterface({ input: process.stdin, terminal: false })
    await once(lines, 'line')
  }
  try {
    const saved = options.from
      ? importProfile(request, resolve(options.from))
      : await signInVisibly(request, askPerson)
    print(`Saved the profile "${saved.profile}" for ${inert(saved.projectId)}.`)
    print(
      `Cookies: ${saved.cookies}, local storage: ${saved.localStorage}, session storage: ${saved.sessionStorage}, IndexedDB: ${saved.indexedDB}`,
    )
    for (const warning of saved.warnings ?? []) print(inert(warning))
    return EXIT.passed
  } finally {
    lines?.close()
    if (lines) process.stdin.destroy()
  }
}
