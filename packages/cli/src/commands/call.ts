import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { errorReply, messageOf, ReticleError, type ToolReply } from '@reticle/core'
import { clientFor } from '../daemon-calls.js'
import { EXIT, type ExitCode } from '../exit-code.js'
import { projectFolder, type ProjectOption } from '../project.js'
import { inert, print, printJson } from '../terminal.js'

async function callOnce(tool: string, json: string, folder: string): Promise<ToolReply> {
  let input: unknown
  try {
    input = JSON.parse((json === '-' ? await text(process.stdin) : json).trim())
  } catch (error) {
    const hint = 'Quote it for your shell, or pass - and send it on standard input.'
    return errorReply(
      new ReticleError('INVALID_ARGUMENT', `The input is not JSON: ${messageOf(error)}`, hint),
    )
  }
  const client = clientFor(folder)
  const reply = await client.call(tool.startsWith('reticle_') ? tool : `reticle_${tool}`, input)
  client.close()
  return reply
}

function saveImage({ data, mimeType }: NonNullable<ToolReply['image']>): string {
  const file = join(mkdtempSync(join(tmpdir(), 'reticle-')), `screenshot.${mimeType.split('/')[1]}`)
  writeFileSync(file, Buffer.from(data, 'base64'))
  return file
}

export async function call(tool: string, json: string, options: ProjectOption): Promise<ExitCode> {
  const reply = await callOnce(tool, json, projectFolder(options))
  printJson(reply.image ? { ...reply.json, image: saveImage(reply.image) } : reply.json)
  for (const line of reply.text?.split('\n') ?? []) print(inert(line))
  if (reply.isError) return EXIT.couldNotRun
  return (reply.json.verdict ?? 'pass') === 'pass' ? EXIT.passed : EXIT.notPassed
}
