import { join } from 'node:path'
import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const root = join(import.meta.dirname, '../..')

test.each([
  ['daemon/src/session/refs.ts', '../tools/services.js', true],
  ['daemon/src/tabs/leased/lease.ts', '../attached/page-link.js', true],
  ['daemon/src/deadline.ts', './session/driver.js', true],
  ['core/src/schema/flow.ts', '../wire/flag.js', true],
  ['sdk-browser/src/activity/loops.ts', '../engine/dom/tree.js', true],
  ['daemon/src/tools/act.ts', '../session/driver.js', false],
])('in %s, lint refuses a type from %s: %s', async (file, from, isRefused) => {
  const filePath = join(root, 'packages', file)
  const [{ messages }] = await new ESLint({ cwd: root }).lintText(`export type * from '${from}'\n`, {
    filePath,
  })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isRefused ? ['import-x/no-restricted-paths'] : [])
})
