import { fileURLToPath } from 'node:url'
import { sharedRig, type Tab } from '@reticle/testing'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { AppCopy } from '../apps/app-copy.js'
import { VITE_DEV } from '../apps/apps.js'
import { lineWith } from './expected.js'

const rig = await sharedRig()
afterAll(() => rig.close())

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))

const FILES = {
  'node_modules/ui-kit/package.json': '{"name":"ui-kit","type":"module","main":"index.js"}',
  'node_modules/ui-kit/index.js': `import { createElement } from 'react'
    export const KitBadge = (props) => createElement('mark', props)`,
  'src/ui/button.jsx': `import { forwardRef } from 'react'
    import { KitBadge } from 'ui-kit'
    export const Button = forwardRef(function Button({ as, ...props }, ref) {
      const Comp = as ?? 'button'
      return <Comp ref={ref} className="button" {...props} />
    })
    export function DangerButton(props) {
      return <Button data-tone="danger" {...props} />
    }
    export function Badge({ label }) {
      return <KitBadge className="badge">{label}</KitBadge>
    }`,
  'src/ui/form.jsx': `export const Form = ({ children, slots }) => <form>{children()}{slots[0].render()}</form>`,
  'src/cells.jsx': `export const total = (value) => <output>{value}</output>`,
  'src/Orders.jsx': `import { total } from './cells.jsx'
    import { Badge, Button, DangerButton } from './ui/button.jsx'
    import { Form } from './ui/form.jsx'
    export function Orders({ onSave, count }) {
      return (
        <section>
          <h2>Orders</h2>
          <Button onClick={onSave}>Save</Button>
          <Button onClick={onSave}>Cancel</Button>
          <DangerButton>Delete</DangerButton>
          <Badge label="New" />
          <Form slots={[{ render: () => <small>Hint</small> }]}>
            {() => <Button>Send</Button>}
          </Form>
          <p>{count}</p>
          <p>{count + 1 /* second */}</p>
          {total(count)}
          <output>{count + 2}</output>
        </section>
      )
    }`,
  // React keeps a stack for the first 10,000 elements only, and the table has 12,000.
  'src/App.jsx': `import { Orders } from './Orders.jsx'
    const cells = [1, 2, 3, 4, 5]
    function Table({ rows }) {
      const row = (_, key) => <tr key={key}>{cells.map((cell) => <td key={cell} />)}</tr>
      return <table hidden><tbody>{Array.from({ length: rows }, row)}</tbody></table>
    }
    export function App() {
      return (
        <main>
          <Table rows={Number(location.search.slice(1))} />
          <Orders onSave={() => {}} count={7} />
        </main>
      )
    }`,
}

const OLDER = [
  { version: '18', installed: 'fixtures/react18', rows: 0, hasStacks: true },
  { version: '19.0', installed: 'fixtures/react19.0', rows: 0, hasStacks: false },
]

describe.each([
  ...(process.env.FULL ? OLDER : []),
  { version: '19.2', installed: 'fixtures/react19.2', rows: 0, hasStacks: true },
  { version: '19.2', installed: 'fixtures/react19.2', rows: 2000, hasStacks: false },
])('React $version, rows before: $rows', ({ installed, rows, hasStacks }) => {
  let app: AppCopy
  let tab: Tab
  beforeAll(async () => {
    app = new AppCopy(
      rig,
      { source: here('fixtures/react'), installed: here(installed), dev: VITE_DEV },
      FILES,
    )
    const port = await app.start()
    tab = await (await rig.agent({ cwd: app.folder })).acquire(`http://localhost:${port}/?${rows}`)
    const { verdict } = await tab.assert({ kind: 'text', contains: 'Orders' }, { timeoutMs: 30_000 })
    expect(verdict).toBe('pass')
    return async () => {
      await tab.release()
      await app.remove()
    }
  })

  const inOrders = (text: string) => lineWith(app, 'src/Orders.jsx', text)
  const inButton = (text: string) => lineWith(app, 'src/ui/button.jsx', text)
  async function placesOf(target: object) {
    const { source, usedAt } = (await tab.look({ view: 'element', target })).json
    return { source, usedAt }
  }

  test("a wrapper's element has its own line and that of the use", async () => {
    const source = inButton('<Comp')
    expect(await placesOf({ text: 'Save' })).toEqual({ source, usedAt: inOrders('>Save') })
    expect(await placesOf({ text: 'Delete' })).toEqual({ source, usedAt: inOrders('>Delete') })
    expect(await placesOf({ text: 'New' })).toEqual({
      // Without a stack, <Comp> could have made it too.
      source: hasStacks ? inButton('<KitBadge') : 'src/ui/button.jsx',
      usedAt: inOrders('<Badge'),
    })
    expect(await placesOf({ role: 'heading' })).toEqual({ source: inOrders('<h2>') })
  })

  test('what a render prop makes is placed where it is written, not where it is called', async () => {
    expect((await placesOf({ text: 'Send' })).usedAt).toBe(inOrders('>Send'))
    expect((await placesOf({ text: 'Hint' })).source).toBe(inOrders('>Hint'))
  })

  test('a failure and a refusal name the use', async () => {
    const target = { role: 'button', name: 'Cancel' }
    const { failures } = await tab.assert({ kind: 'element', target, state: 'disabled' }, { timeoutMs: 0 })
    expect(failures).toMatchObject([{ source: inButton('<Comp'), usedAt: inOrders('>Cancel') }])
    const { error } = await tab.act({ action: 'fill', target, value: 'x' }, { timeoutMs: 0 })
    expect(error.message).toContain(`used at ${inOrders('>Cancel')}`)
  })

  test('a line that cannot be proved is left out', async () => {
    const second = await placesOf({ css: 'p', nth: 1 })
    expect(second.source).toBe(hasStacks ? inOrders('second') : 'src/Orders.jsx')
    const fromHelper = await placesOf({ css: 'output', nth: 0 })
    expect(fromHelper.source).toBe(hasStacks ? 'src/cells.jsx:1' : 'src/Orders.jsx')
  })
})
