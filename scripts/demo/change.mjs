import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { styleText } from 'node:util'
import { copyDashboard } from '../../bench/corpus/variant.mjs'
import { commitBase, startDashboard, until } from '../../packages/testing/dist/index.js'

const TIMEOUT_MS = 15_000
const FILE = 'src/pages/SignIn.tsx'
const HINT = 'The password begins or ends with a space.'
const BEFORE = '    setSubmitting(true)\n'
const ADDED = `    if (password !== password.trim()) {\n      return setError('${HINT}')\n    }\n`

/** Edits a copy of the dashboard, and prints what an agent is told. True if it is first warned, and then has a proof. */
export async function showChange(rig) {
  console.log(styleText('bold', '\nA verdict that knows the change'))
  console.log(`An agent adds this to ${FILE}, in a copy of the dashboard:\n`)
  console.log(styleText('green', ADDED.replace(/^ {2}/gm, '+ ')))
  const folder = copyDashboard(rig)
  commitBase(folder)
  const file = join(folder, FILE)
  writeFileSync(file, readFileSync(file, 'utf8').replace(BEFORE, ADDED + BEFORE))
  const { url } = await startDashboard(rig, { folder })
  const agent = await rig.agent({ cwd: folder })
  await until(async () => JSON.stringify(await agent.sessions()).includes(url), 'the copy to be announced')
  // Lets the dev server bundle the dependencies now, which could otherwise reload a page in mid-flow.
  await (await agent.acquire('/')).release()

  async function signIn(password, expect, more) {
    const steps = [
      { action: 'fill', target: { label: 'Email' }, value: 'ada@harbor.test' },
      { action: 'fill', target: { label: 'Password' }, value: password },
      { action: 'click', target: { role: 'button', name: 'Sign in' } },
    ]
    const { json } = await agent.call('reticle_act', { url: '/login', steps, expect, ...more })
    const { verdict, change = {}, proof } = json
    console.log(
      `  verdict    ${styleText(verdict === 'pass' ? 'green' : 'red', verdict ?? JSON.stringify(json))}`,
    )
    console.log(`  change     ${change.ran} of ${change.of} lines ran`)
    if (change.neverRan) console.log(`  never ran  ${styleText('yellow', change.neverRan.join(', '))}`)
    if (proof) console.log(`  proof      ${proof.verdict}: ${proof.reason}`)
    return json
  }

  console.log('It signs in as usual, which passes and tests nothing of the new message.\n')
  const overview = { kind: 'element', target: { role: 'heading', name: 'Overview' } }
  const usual = await signIn('${var.PASSWORD}', [overview], { timeoutMs: TIMEOUT_MS })
  console.log(
    '\nSo it types a password with a space, and asks for a proof: the same steps, without its edit.\n',
  )
  const spaced = await signIn('${var.PASSWORD} ', [{ kind: 'text', contains: HINT }], { prove: true })
  return (
    usual.change?.neverRan?.length === 1 && !spaced.change?.neverRan && spaced.proof?.verdict === 'proved'
  )
}
