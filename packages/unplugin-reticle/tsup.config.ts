import { rmSync } from 'node:fs'
import { defineConfig } from 'tsup'

// Not tsup's `clean`: the builds below run side by side and would delete each other's output.
rmSync('dist', { recursive: true, force: true })

export default defineConfig([
  {
    entry: ['src/vite.ts', 'src/webpack.ts', 'src/rspack.ts', 'src/next.ts', 'src/next-client.ts'],
    format: 'esm',
  },
  // These are loaded with require().
  { entry: ['src/next-loader.ts', 'src/import-file.ts'], format: 'cjs' },
])
