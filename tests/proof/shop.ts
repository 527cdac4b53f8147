import { page, viteConfig } from './proof-app.js'

/** A plain app whose server keeps names, a switch and a three-way mode. */
export const SHOP = {
  'vite.config.js': viteConfig(
    "import { api } from './server/api.js'",
    'api',
    "server: { fs: { deny: ['**/private/**'] } }",
  ),
  'server/api.js': `
import { LIMIT } from '../shared.js'
const names = []
const counts = {}
export const api = { name: 'api', configureServer({ middlewares }) {
  middlewares.use('/api', (request, response) => {
    const [, what, word] = request.url.split('/')
    if (what === 'add') return response.end(names.includes(word) ? 'Taken' : (names.push(word), 'Added'))
    if (what === 'count') return response.end(String((counts[word] = (counts[word] ?? -1) + 1)))
    response.end(JSON.stringify({ names, limit: LIMIT, headers: request.headers }))
  })
} }`,
  'shared.js': 'export const LIMIT = 10\n',
  'index.html': page(
    '/main.js',
    '<h1>Shop</h1><input aria-label="Name"><button>Add</button><button>Next</button><output></output>',
  ),
  'main.js': `import { total } from './price.js'
import { LIMIT } from './shared.js'
const [add, next] = document.querySelectorAll('button')
const post = async (path) => (await fetch('/api/' + path, { method: 'POST' })).text()
const name = () => document.querySelector('input').value
const say = (words) => (document.querySelector('output').textContent = words)
add.onclick = async () => say(await post('add/' + name()))
next.onclick = async () => say('Mode ' + (Number(await post('count/' + name())) % Number(name())))
document.querySelector('#app').textContent = 'Total: ' + total + ' of ' + LIMIT
`,
  'price.js': 'export const total = 2 + 3\n',
  'private/key.js': 'export const key = "new"\n',
}

export const fillName = (value: string) => ({ action: 'fill', target: { label: 'Name' }, value })
