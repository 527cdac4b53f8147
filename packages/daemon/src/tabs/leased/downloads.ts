import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { messageOf } from '@reticle/core'
import type { Download, Page } from 'playwright-core'
import type { EventLog } from '../../session/event-log.js'

const DOWNLOADS_KEPT = 50

/** Saves each download under its own name, where the agent can read it until the lease ends. */
export function keepDownloads(page: Page, events: EventLog, tempFolder: string): void {
  const folders: string[] = []
  const remove = (folder: string): void => void rm(folder, { recursive: true, force: true }).catch(() => {})

  const save = async (download: Download): Promise<string> => {
    // The system may have cleared it while the daemon sat idle.
    await mkdir(tempFolder, { recursive: true, mode: 0o700 })
    const folder = await mkdtemp(join(tempFolder, 'download-'))
    try {
      const path = join(folder, basename(download.suggestedFilename()) || 'download')
      await download.saveAs(path)
      await download.delete()
      if (!folders.length) page.context().once('close', () => folders.forEach(remove))
      folders.push(folder)
      folders.splice(0, folders.length - DOWNLOADS_KEPT).forEach(remove)
      return path
    } catch (error) {
      remove(folder)
      throw error
    }
  }

  page.on('download', (download) => {
    const entry = events.add({ type: 'download', name: download.suggestedFilename() })
    save(download).then(
      (path) => events.update(entry, { path }),
      (error: unknown) => events.update(entry, { failure: messageOf(error).replace(/^download\.\w+: /, '') }),
    )
  })
}
