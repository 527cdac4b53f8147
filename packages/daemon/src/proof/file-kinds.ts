// Paths here are relative to the checkout, with forward slashes.
import { isDeepStrictEqual } from 'node:util'
import { isRecord } from '@reticle/core'
import type { ChangedFile } from '../git/change.js'

const RETICLES_OWN = /(^|\/)\.reticle(\/|\.json$)/
const LOCKFILE = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$/
const ASIDE = [
  /\.(test|spec|cy|stories)\.\w+$|\.snap$|(^|\/)(__tests__|__mocks__|__snapshots__)\//,
  /^[^/]*\.md$|(^|\/)[A-Z_-]+\.md$|(^|\/)LICEN[CS]E[^/]*$|^docs\/.*\.(md|png|jpe?g|gif|svg)$|\.log$/,
  /(^|\/)\.(github|changeset|husky|vscode|idea|claude|cursor|codex|agents)\//,
  /(^|\/)\.(git(ignore|attributes|keep)|editorconfig|DS_Store|mcp\.json|(prettier|eslint)[\w.]*)$/,
  /(^|\/)(eslint|prettier|playwright|vitest|jest|cypress)\.config\.\w+$/,
]
const ABOUT_A_PACKAGE = /^(version|description|keywords|authors?|license|homepage|repository|bugs)$/
const STARTS_THE_APP = /dev|start|serve/

/** Flows and settings, which a replay takes as they are today. */
export function isReticlesOwn(path: string): boolean {
  return RETICLES_OWN.test(path)
}

/** Tests, notes and the settings of other tools. No server runs them. */
export function isAside(path: string): boolean {
  return ASIDE.some((pattern) => pattern.test(path))
}

export function isManifest(path: string): boolean {
  return /(^|\/)package\.json$/.test(path)
}

/** A broken manifest is compared as text. */
function whatRuns(text: string | undefined): unknown {
  try {
    const { scripts, ...manifest } = JSON.parse(text ?? '') as Record<string, unknown>
    return [
      Object.entries(isRecord(scripts) ? scripts : {}).filter(([name]) => STARTS_THE_APP.test(name)),
      Object.entries(manifest).filter(([name]) => !ABOUT_A_PACKAGE.test(name)),
    ]
  } catch {
    return text
  }
}

/** Whether it changes what is installed, or how the app is started. */
export function changesPackages({ path, text, baseText }: ChangedFile): boolean {
  return LOCKFILE.test(path) || (isManifest(path) && !isDeepStrictEqual(whatRuns(text), whatRuns(baseText)))
}
