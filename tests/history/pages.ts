// Opens the two places that show the history, as a person does.
import { execFileSync } from 'node:child_process'
import { pathToFileURL } from 'node:url'
import type { Rig } from '@reticle/testing'
import type { Locator, Page } from 'playwright-core'
import { expect } from 'vitest'
import { newLink } from '../fleet/link.js'

export const shows = (locator: Locator) => expect.poll(() => locator.textContent())

export async function openFleet(rig: Rig): Promise<Page> {
  const page = await rig.personTab()
  await page.goto((await newLink(rig)).href)
  return page
}

export const verdictRow = (page: Page, name: string) =>
  page
    .getByRole('region', { name: 'Verdicts' })
    .getByRole('button')
    .filter({ has: page.getByText(name, { exact: true }) })

export async function openReport(rig: Rig, file: string): Promise<Page> {
  const page = await rig.personTab()
  await page.goto(pathToFileURL(file).href)
  return page
}

export const namesUnder = (report: Page, name: string) =>
  report.getByRole('region', { name, exact: true }).locator('summary b').allTextContents()

/** Makes the folder a repository on `main` with all of its files committed, and gives the commit. */
export function commitAll(cwd: string): string {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Ada', '-c', 'user.email=ada@shop.test', ...args], {
      cwd,
      encoding: 'utf8',
    })
  git('init', '--quiet', '--initial-branch=main')
  git('add', '.')
  git('commit', '--quiet', '--no-gpg-sign', '-m', 'Start')
  return git('rev-parse', 'HEAD').trim()
}
