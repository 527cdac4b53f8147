import { statSync } from 'node:fs'
import { serveMcp } from '@reticle/mcp'
import { EXIT, type ExitCode } from '../exit-code.js'
import type { ProjectOption } from '../project.js'

/** The adapter has its own copy of core, so a second one is loaded only to say what is wrong. */
async function checked(project: string): Promise<string> {
  if (statSync(project, { throwIfNoEntry: false })?.isDirectory()) return project
  return (await import('../project.js')).projectFolder({ project })
}

export async function mcp({ project }: ProjectOption): Promise<ExitCode> {
  await serveMcp({ project: project && (await checked(project)) })
  return EXIT.passed
}
