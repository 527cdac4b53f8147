import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, relative, sep } from 'node:path'
import { findWorktree, isAtOrBelow, realPath } from '@reticle/core/node'
import { json, toml, type EntryFormat, type ServerEntry } from './server-entry.js'

export interface Client {
  id: string
  title: string
  /** Its project-level config, the key there that lists servers, and its folder of project skills. */
  file: string
  format: EntryFormat
  key: string
  skills: string
  /** Files and folders that show it is used in a project; the first also in a home folder. */
  signs: [string, ...string[]]
  /** Its entries name their transport. */
  typed?: boolean
  isEditor?: boolean
  /** It also finds its config from a subfolder, and then starts the server in that subfolder. */
  searchesUp?: boolean
  /** What else a user of this client has to know. */
  note?: string
}

/** An editor starts a server wherever it likes, and fills in this name for the open folder. */
export const ROOT_VARIABLE = '${workspaceFolder}'

/** Arguments that have Node run the relative path after them from the nearest folder that has it. */
export const FROM_NEAREST_FOLDER = [
  '-e',
  'f=process.argv[1];for(d=process.cwd();!fs.existsSync(path.join(d,f))&&d!=path.dirname(d);)d=path.dirname(d);import(url.pathToFileURL(path.join(d,f)))',
]

export const CLIENTS: Client[] = [
  {
    id: 'claude',
    title: 'Claude Code',
    file: '.mcp.json',
    format: json,
    key: 'mcpServers',
    skills: '.claude/skills',
    signs: ['.claude', '.mcp.json', 'CLAUDE.md'],
    typed: true,
    searchesUp: true,
  },
  {
    id: 'cursor',
    title: 'Cursor',
    file: '.cursor/mcp.json',
    format: json,
    key: 'mcpServers',
    skills: '.agents/skills',
    signs: ['.cursor', '.cursorrules'],
    typed: true,
    isEditor: true,
  },
  {
    id: 'vscode',
    title: 'VS Code',
    file: '.vscode/mcp.json',
    format: json,
    key: 'servers',
    skills: '.github/skills',
    signs: ['.vscode'],
    typed: true,
    isEditor: true,
  },
  {
    id: 'codex',
    title: 'Codex',
    file: '.codex/config.toml',
    format: toml,
    key: 'mcp_servers',
    skills: '.agents/skills',
    signs: ['.codex'],
    searchesUp: true,
    note: 'An unattended Codex run cancels any call that needs approval. For those, add default_tools_approval_mode = "approve" under [mcp_servers.reticle].',
  },
  {
    id: 'gemini',
    title: 'Gemini CLI',
    file: '.gemini/settings.json',
    format: json,
    key: 'mcpServers',
    skills: '.agents/skills',
    signs: ['.gemini', 'GEMINI.md'],
  },
]

/** The app's folder and those above it in its checkout. A home folder kept in git is no project. */
function foldersAround(folder: string): string[] {
  const root = findWorktree(folder)?.root ?? folder
  if (folder === root || isAtOrBelow(realPath(homedir()), root)) return [folder]
  return [folder, ...foldersAround(dirname(folder))]
}

function markedFolder(client: Client, folder: string): string | undefined {
  const holding = (names: string[]): string | undefined =>
    foldersAround(folder).find((each) => names.some((name) => existsSync(join(each, name))))
  return holding([client.file]) ?? holding(client.signs)
}

export function isInUse(client: Client, folder: string): boolean {
  return markedFolder(client, folder) !== undefined || existsSync(join(homedir(), client.signs[0]))
}

/** The folder in which the client is opened: the nearest that it has files in, else the checkout's root. */
export function rootFor(client: Client, folder: string): string {
  return markedFolder(client, folder) ?? foldersAround(folder).at(-1) ?? folder
}

/** Runs the installed file itself, since `npx reticle` asks a registry wherever that is missing. The path is relative, so it holds in every clone and worktree. */
export function entryFor(
  { typed, isEditor, searchesUp }: Client,
  root: string,
  command: string,
): ServerEntry {
  const isInside = isAtOrBelow(command, root)
  const path = (isInside ? relative(root, command) : command).replaceAll(sep, '/')
  const args = isEditor
    ? [isInside ? `${ROOT_VARIABLE}/${path}` : path, 'mcp', '--project', ROOT_VARIABLE]
    : [...(searchesUp && isInside ? FROM_NEAREST_FOLDER : []), path, 'mcp']
  return { ...(typed && { type: 'stdio' }), command: 'node', args }
}
