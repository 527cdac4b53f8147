import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import { explainFailure } from '../../packages/daemon/src/browser/connect-browser.js'

const { version } = createRequire(import.meta.url)('playwright-core/package.json')

test('the hint for a server with no browser installs the one that our Playwright looks for', () => {
  const failure = new Error("browserType.connect: Executable doesn't exist at /cache/chromium")
  expect(explainFailure(failure, 'ws://127.0.0.1:3000/')).toContain(`npx playwright-core@${version} install`)
})
