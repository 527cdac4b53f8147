// Apps as their starters leave them, with nothing of Reticle in the config. Each has one counter.

export interface Starter {
  files: Record<string, string>
  /** The package of ours that the app installs. */
  plugin: string
  /** The dev script and the build script. The port follows a final `--port`, and is also in APP_PORT. */
  dev: string
  build: string
  /** What a browser gets of the production build. */
  output: string
  /** The file that holds the heading and the counter. */
  page: string
  base?: string
  /** Its elements carry no source, so the line comes from an error that the page throws. */
  byError?: boolean
  /** The tool applies an edit by loading the page again. */
  reloads?: boolean
}

const ICON = '<link rel="icon" href="data:," />'

/** The button is disabled until the page is live, since a click on server-rendered HTML does nothing. */
const reactCounter = (plugin: string) => `'use client'
import { reticle } from '${plugin}/client'
import { useEffect, useState } from 'react'

export default function Counter() {
  const [count, setCount] = useState(-1)
  useEffect(() => setCount(0), [])
  const add = () => {
    setCount(count + 1)
    reticle.signal('counted')
  }
  return (
    <main>
      <h1>Reading list</h1>
      <button disabled>Another</button>
      <button disabled={count < 0} onClick={add}>Count is {count}</button>
    </main>
  )
}
`

const onVite = { plugin: '@reticle/vite', dev: 'vite dev --port', build: 'vite build' }

export const vite: Starter = {
  ...onVite,
  output: 'dist',
  page: 'src/Counter.jsx',
  files: {
    'index.html': `<!doctype html>${ICON}<div id="root"></div><script type="module" src="/src/main.jsx"></script>`,
    'src/Counter.jsx': reactCounter('@reticle/vite'),
    'src/main.jsx': `import { createRoot } from 'react-dom/client'
import Counter from './Counter'

createRoot(document.getElementById('root')).render(<Counter />)
`,
    'vite.config.mjs': `import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [react()],
})
`,
  },
}

/** `/other` is the same counter under the Pages Router. */
export const next = (devFlag = '', buildFlag = ''): Starter => ({
  plugin: '@reticle/next',
  dev: `next dev ${devFlag} --port`,
  build: `next build ${buildFlag}`,
  output: '.next/static',
  page: 'app/counter.jsx',
  files: {
    'app/counter.jsx': reactCounter('@reticle/next'),
    'app/page.jsx': "export { default } from './counter'\n",
    'app/layout.jsx': `export default function Layout({ children }) {
  return <html lang="en"><head>${ICON}</head><body>{children}</body></html>
}
`,
    'pages/other.jsx': 'export default function Other() {\n  return <h1>Other</h1>\n}\n',
    'next.config.mjs': 'const nextConfig = { reactStrictMode: true }\n\nexport default nextConfig\n',
  },
})

export const bundler = (name: 'webpack' | 'rspack'): Starter => ({
  plugin: 'unplugin-reticle',
  dev: `${name} serve --mode development`,
  build: `${name} ${name === 'rspack' ? 'build' : ''} --mode production`,
  output: 'dist',
  page: 'src/counter.js',
  byError: true,
  files: {
    'public/index.html': `<!doctype html>${ICON}<main></main><script src="/main.js"></script>`,
    'src/counter.js': `import { reticle } from '@reticle/sdk-browser'

export function render() {
  document.querySelector('main').innerHTML = '<h1>Reading list</h1><button>Break</button><button>Count is 0</button>'
  const [breaker, counter] = document.querySelectorAll('main button')
  counter.onclick = () => {
    counter.textContent = 'Count is 1'
    reticle.signal('counted')
  }
  breaker.onclick = () => {
    throw new Error('Broken')
  }
}
`,
    'src/index.js': `import { render } from './counter'

render()
if (module.hot) module.hot.accept('./counter', () => render())
`,
    [`${name}.config.js`]: `module.exports = (env, { mode }) => ({
  devtool: mode === 'development' && 'source-map',
  devServer: { port: process.env.APP_PORT, hot: true, client: { overlay: false } },
})
`,
  },
})

export const nuxt = (folder: string): Starter => ({
  plugin: '@reticle/vite',
  dev: 'nuxt dev --port',
  build: 'nuxt build',
  output: '.output/public',
  page: `${folder}app.vue`,
  base: '/shop/',
  files: {
    [`${folder}app.vue`]: `<script setup>
import { reticle } from '@reticle/vite/client'

const count = ref(-1)
onMounted(() => (count.value = 0))
function add() {
  count.value++
  reticle.signal('counted')
}
</script>

<template>
  <h1>Reading list</h1>
  <button disabled>Another</button>
  <button :disabled="count < 0" @click="add">Count is {{ count }}</button>
</template>
`,
    'nuxt.config.ts': `export default defineNuxtConfig({
  compatibilityDate: '2025-07-15',
  app: { baseURL: '/shop/', head: { link: [{ rel: 'icon', href: 'data:,' }] } },
})
`,
  },
})

export const astro: Starter = {
  plugin: '@reticle/vite',
  dev: 'astro dev --port',
  build: 'astro build',
  output: 'dist',
  page: 'src/pages/index.astro',
  base: '/shop/',
  reloads: true,
  files: {
    'src/pages/index.astro': `---
const start = 0
---

<html lang="en">
  <head>${ICON}</head>
  <body>
    <h1>Reading list</h1>
    <button disabled>Another</button>
    <button id="counter"
      disabled
    >
      Count is {start}
    </button>
    <script>
      import { reticle } from '@reticle/vite/client'

      const counter = document.querySelector('#counter')
      counter.disabled = false
      counter.onclick = () => {
        counter.textContent = 'Count is 1'
        reticle.signal('counted')
      }
    </script>
  </body>
</html>
`,
    'astro.config.mjs': `// @ts-check
import { defineConfig } from 'astro/config';

export default defineConfig({ base: '/shop/' });
`,
  },
}

export const reactRouter: Starter = {
  plugin: '@reticle/vite',
  dev: 'react-router dev --port',
  build: 'react-router build',
  output: 'build/client',
  page: 'app/counter.jsx',
  files: {
    'app/counter.jsx': reactCounter('@reticle/vite'),
    'app/routes.js':
      "import { index } from '@react-router/dev/routes'\n\nexport default [index('counter.jsx')]\n",
    'app/root.jsx': `import { Outlet, Scripts } from 'react-router'

export default function Root() {
  return <html lang="en"><head>${ICON}</head><body><Outlet /><Scripts /></body></html>
}
`,
    'vite.config.mjs': `import { reactRouter } from '@react-router/dev/vite'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [reactRouter()],
})
`,
  },
}

export const tanStackStart: Starter = {
  ...onVite,
  output: 'dist/client',
  page: 'src/Counter.jsx',
  files: {
    'src/Counter.jsx': reactCounter('@reticle/vite'),
    'src/router.tsx': `import { createRouter } from '@tanstack/react-router'
import { routeTree } from './routeTree.gen'

export const getRouter = () => createRouter({ routeTree })
`,
    'src/routes/__root.tsx': `import { createRootRoute, Outlet, Scripts } from '@tanstack/react-router'

export const Route = createRootRoute({ component: Root })

function Root() {
  return <html lang="en"><head>${ICON}</head><body><Outlet /><Scripts /></body></html>
}
`,
    'src/routes/index.tsx': `import { createFileRoute } from '@tanstack/react-router'
import Counter from '../Counter'

export const Route = createFileRoute('/')({ component: Counter })
`,
    'vite.config.mjs': `import { tanstackStart } from '@tanstack/react-start/plugin/vite'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [tanstackStart(), react()],
})
`,
  },
}

const angularTargets = {
  build: {
    builder: '@angular/build:application',
    options: { browser: 'src/main.ts', tsConfig: 'tsconfig.json', outputPath: 'dist' },
    configurations: { production: {}, development: { optimization: false, sourceMap: true } },
    defaultConfiguration: 'production',
  },
  serve: { builder: '@angular/build:dev-server', options: { buildTarget: 'app:build:development' } },
}

export const angular: Starter = {
  plugin: '@reticle/vite',
  dev: 'ng serve --port',
  build: 'ng build',
  output: 'dist/browser',
  page: 'src/app.ts',
  byError: true,
  files: {
    'angular.json': JSON.stringify({
      version: 1,
      cli: { analytics: false },
      projects: {
        app: { projectType: 'application', root: '', sourceRoot: 'src', architect: angularTargets },
      },
    }),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { strict: true, skipLibCheck: true, target: 'ES2022', module: 'preserve' },
      include: ['src'],
    }),
    'src/index.html': `<!doctype html><html lang="en"><head><base href="/">${ICON}</head><body><app-root></app-root></body></html>`,
    'src/app.ts': `import { Component, signal } from '@angular/core'
import { reticle } from '@reticle/vite/client'

@Component({
  selector: 'app-root',
  template: \`<h1>Reading list</h1><button (click)="fail()">Break</button><button (click)="add()">Count is {{ count() }}</button>\`,
})
export class App {
  count = signal(0)
  add() {
    this.count.set(1)
    reticle.signal('counted')
  }
  fail() {
    throw new Error('Broken')
  }
}
`,
    'src/main.ts': `import { provideZonelessChangeDetection } from '@angular/core'
import { bootstrapApplication } from '@angular/platform-browser'
import { App } from './app'

bootstrapApplication(App, { providers: [provideZonelessChangeDetection()] })
`,
  },
}
