import { fileURLToPath } from 'node:url'

const inRepo = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url))

export interface AppUnderTest {
  name: string
  source: string
  /** The folder whose node_modules a copy borrows. */
  installed: string
  /** A script under node_modules and its arguments. The port is added last. */
  dev: string[]
  base?: string
  build: { command: string[]; output: string; entry: string; sdk: string }
  flow: { path: string; steps: object[]; expect: object[] }
  /** A file that holds `text`, which the flow's first page shows. */
  hot: { file: string; text: string }
}

const example = (name: string) => ({
  source: inRepo(`examples/${name}`),
  installed: inRepo(`examples/${name}`),
})
export const fixture = (name: string) => ({
  source: inRepo(`tests/apps/fixtures/${name}`),
  installed: inRepo('tests'),
})

export const VITE = 'vite/bin/vite.js'
const NEXT = 'next/dist/bin/next'
export const VITE_DEV = [VITE, '--strictPort', '--port']

const addBook = (path: string, ...checks: object[]) => ({
  path,
  steps: [
    { action: 'fill', target: { label: 'Title' }, value: 'Middlemarch' },
    { action: 'click', target: { role: 'button', name: 'Add book' } },
  ],
  expect: [
    { kind: 'element', target: { role: 'listitem' }, text: 'Middlemarch' },
    { kind: 'signal', name: 'book:added', data: { title: 'Middlemarch' }, count: 1 },
    { kind: 'console', level: 'error', absent: true },
    ...checks,
  ],
})
const heading = (file: string) => ({ file, text: 'Reading list' })
const viteBuild = (entry: string, output = 'dist') => ({
  command: [VITE, 'build'],
  output,
  entry,
  sdk: '@reticle/vite/client',
})

function webpackApp(name: string, cli: string): AppUnderTest {
  return {
    name,
    ...example('webpack-app'),
    dev: [cli, 'serve', '--mode', 'development', '--port'],
    build: {
      command: [cli, 'build', '--mode', 'production'],
      output: 'dist',
      entry: 'src/index.js',
      sdk: '@reticle/sdk-browser',
    },
    flow: addBook('/books'),
    hot: heading('src/render.js'),
  }
}

function nextApp(bundler: 'turbopack' | 'webpack', router: 'App' | 'Pages'): AppUnderTest {
  const file = router === 'App' ? 'app/books/book-list.jsx' : 'pages/list.jsx'
  return {
    name: `Next ${router} Router on ${bundler}`,
    dev: [NEXT, 'dev', `--${bundler}`, '--port'],
    build: {
      command: [NEXT, 'build', `--${bundler}`],
      output: '.next/static',
      entry: file,
      sdk: '@reticle/next/client',
    },
    hot: heading(file),
    ...(router === 'App'
      ? {
          ...example('next-app'),
          flow: addBook('/books', { kind: 'net', url: '/api/books', status: 201, count: 1 }),
        }
      : { ...fixture('next-pages'), base: '/shelf', flow: addBook('/shelf/books/') }),
  }
}

export const vueApp: AppUnderTest = {
  name: 'Vue on Vite',
  ...example('vue-app'),
  dev: VITE_DEV,
  build: viteBuild('src/main.js'),
  flow: addBook('/books', { kind: 'state', store: 'books', equals: ['Middlemarch'] }),
  hot: heading('src/App.vue'),
}

export const onWebpack = webpackApp('webpack', 'webpack-cli/bin/cli.js')
export const onRspack = webpackApp('Rspack', '@rspack/cli/bin/rspack.js')
export const nextOnTurbopack: AppUnderTest = nextApp('turbopack', 'App')

export const plainHtml = {
  ...example('plain-html'),
  dev: ['sirv-cli/bin.js', '.', '--dev', '--port'],
  flow: addBook('/'),
}

export const APPS: AppUnderTest[] = [
  vueApp,
  {
    name: 'React on Vite',
    ...example('dashboard'),
    dev: VITE_DEV,
    build: viteBuild('src/main.tsx'),
    flow: {
      path: '/login',
      steps: [
        { action: 'fill', target: { label: 'Email' }, value: 'ada@harbor.test' },
        { action: 'fill', target: { label: 'Password' }, value: 'harbor-demo' },
        { action: 'click', target: { role: 'button', name: 'Sign in' } },
      ],
      expect: [
        { kind: 'element', target: { role: 'heading', name: 'Overview' } },
        { kind: 'signal', name: 'session:started' },
      ],
    },
    hot: { file: 'src/pages/SignIn.tsx', text: 'Welcome back' },
  },
  {
    name: 'Svelte on Vite, under a base path',
    ...fixture('svelte'),
    dev: VITE_DEV,
    base: '/shelf/',
    build: viteBuild('src/main.js'),
    flow: addBook('/shelf/'),
    hot: heading('src/App.svelte'),
  },
  {
    name: 'SvelteKit, which renders its own HTML',
    ...fixture('sveltekit'),
    dev: VITE_DEV,
    build: viteBuild('src/hooks.client.js', '.svelte-kit/output/client'),
    flow: addBook('/books'),
    hot: heading('src/routes/books/+page.svelte'),
  },
  onWebpack,
  onRspack,
  nextOnTurbopack,
  nextApp('turbopack', 'Pages'),
  nextApp('webpack', 'App'),
  nextApp('webpack', 'Pages'),
]
