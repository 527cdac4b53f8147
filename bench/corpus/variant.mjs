import { randomUUID } from 'node:crypto'
import {
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { basename, extname, join } from 'node:path'
import { DASHBOARD } from '@reticle/testing'

/**
 * @typedef {{ file: string, find: string, replace: string }} Edit  `find` must occur exactly once in `file`.
 *
 * @typedef {object} Bug
 * @property {string} id
 * @property {string} what  What a user of the app would suffer.
 * @property {string} flow  The intent flow of the feature that it breaks.
 * @property {number} [step]  The first step of that flow, from 0, that the bug makes untrue. To get past it is a false pass.
 * @property {string} [beyond]  In place of `step`: why the flow's checks cannot see this bug.
 * @property {string} [buildError]  For a bug that does not compile: a part of what the dev server answers.
 * @property {Edit[]} edits
 */

const GENERATED = ['node_modules', 'dist', '.next', '.turbo']

export const editsOf = (file) => (find, replace) => ({ file, find, replace })

/** The text of each file that a bug changes. Throws unless every edit applies in exactly one place. */
export function patchedFiles(source, { id, edits }) {
  const files = new Map()
  for (const { file, find, replace } of edits) {
    const parts = (files.get(file) ?? readFileSync(join(source, file), 'utf8')).split(find)
    if (parts.length !== 2) {
      throw new Error(
        `Bug "${id}" no longer applies: ${file} has ${parts.length - 1} matches for ${JSON.stringify(find)}. ` +
          'Update its edit in bench/corpus.',
      )
    }
    files.set(file, parts.join(replace))
  }
  return files
}

/** Turbopack does not follow a link to a scope's folder, so each package in it is linked by itself. */
function linkPackages(from, to) {
  mkdirSync(to)
  for (const name of readdirSync(from)) {
    if (name.startsWith('@')) linkPackages(join(from, name), join(to, name))
    else if (!name.startsWith('.')) symlinkSync(realpathSync(join(from, name)), join(to, name), 'junction')
  }
}

/** Copies an app, and links the copy to the app's installed packages. */
export function copyApp(source, folder, packages = join(source, 'node_modules')) {
  cpSync(source, folder, { recursive: true, filter: (path) => !GENERATED.includes(basename(path)) })
  linkPackages(packages, join(folder, 'node_modules'))
  return folder
}

export function copyDashboard(rig) {
  return copyApp(DASHBOARD, rig.folder())
}

/** A statement, since compilers drop comments. On a server it prints the mark when the module runs. */
function withMark(file, text, mark) {
  return extname(file) === '.html'
    ? `${text}<!-- ${mark} -->\n`
    : `${text};globalThis.process?.stdout?.write('${mark}\\n')\n`
}

/** A copy of an app that holds one bug at a time. */
export class Variant {
  #source
  #folder
  #seeded = []

  constructor(source, folder) {
    this.#source = source
    this.#folder = folder
  }

  /** Those of the bug, and those that the last one leaves to be restored. */
  filesChangedBy({ edits }) {
    return [...new Set([...this.#seeded, ...edits.map(({ file }) => file)])]
  }

  /**
   * Takes the last bug out and puts this one in. Each file that either changes gets a new mark, by which
   * the dev server can show that it serves the file as it is now.
   *
   * @returns {{ file: string, mark: string }[]}
   */
  seed(bug) {
    const patched = patchedFiles(this.#source, bug)
    const files = this.filesChangedBy(bug)
    this.#seeded = [...patched.keys()]
    return files.map((file) => {
      const mark = `variant-${randomUUID()}`
      const text = patched.get(file) ?? readFileSync(join(this.#source, file), 'utf8')
      writeFileSync(join(this.#folder, file), withMark(file, text, mark))
      return { file, mark }
    })
  }
}
