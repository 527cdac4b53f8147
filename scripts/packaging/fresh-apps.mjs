// Apps as their starters leave them, with no Reticle in the config.
import { join } from 'node:path'
import { root } from '../setup/workspace.mjs'
import { readManifest } from './packages.mjs'

const asIn = (folder, ...names) =>
  Object.fromEntries(
    names.map((name) => [name, readManifest(join(root, folder, 'node_modules', name)).version]),
  )
const common = {
  ...asIn('examples/dashboard', 'react', 'react-dom', '@types/react', '@types/react-dom', '@types/node'),
  ...asIn('.', 'typescript'),
}

const counter = (client) => `'use client'
import { reticle } from '${client}'
import { useState } from 'react'

export default function Counter() {
  const [count, setCount] = useState(0)
  const add = () => {
    setCount(count + 1)
    reticle.signal('counted', { count: count + 1 })
  }
  return <button onClick={add}>Count is {count}</button>
}

// @ts-expect-error Only real types refuse this.
export const misuse = () => reticle.signal(1)
`
export const BUTTON_LINE = 11

const tsconfig = (...include) =>
  JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      jsx: 'react-jsx',
      target: 'ES2022',
      module: 'esnext',
      moduleResolution: 'bundler',
    },
    include,
  })

export const FRESH_APPS = {
  vite: {
    name: '@reticle/vite',
    button: 'src/Counter.tsx',
    output: 'dist',
    manifest: {
      type: 'module',
      scripts: { dev: 'vite', build: 'tsc && vite build' },
      devDependencies: { ...common, ...asIn('tests', 'vite', '@vitejs/plugin-react') },
    },
    files: {
      'tsconfig.json': tsconfig('src', 'vite.config.ts'),
      'index.html':
        '<!doctype html><link rel="icon" href="data:,"><div id="root"></div><script type="module" src="/src/main.tsx"></script>',
      'src/Counter.tsx': counter('@reticle/vite/client'),
      'src/main.tsx': `import { createRoot } from 'react-dom/client'
import Counter from './Counter'

createRoot(document.getElementById('root')!).render(<Counter />)
`,
      'vite.config.ts': `import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [react()],
})
`,
    },
  },
  next: {
    name: '@reticle/next',
    button: 'app/page.tsx',
    output: '.next/static',
    manifest: {
      scripts: { dev: 'next dev', build: 'tsc && next build' },
      devDependencies: { ...common, ...asIn('tests', 'next') },
    },
    files: {
      'tsconfig.json': tsconfig('app', 'next.config.ts'),
      'app/page.tsx': counter('@reticle/next/client').replace('export const misuse', 'const misuse'),
      'app/layout.tsx': `export default function Layout({ children }: { children: React.ReactNode }) {
  return <html lang="en"><body>{children}</body></html>
}
`,
      'next.config.ts': `import type { NextConfig } from "next";

const nextConfig: NextConfig = {};

export default nextConfig;
`,
    },
  },
}
