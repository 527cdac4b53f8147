import { cp } from 'node:fs/promises'
import { defineConfig } from 'tsup'
import { buildIdentity } from './build-identity.js'

export default defineConfig({
  entry: { index: 'src/index.ts', client: 'src/client/index.ts', main: 'src/main.ts' },
  format: 'esm',
  clean: true,
  define: { __BUILD__: JSON.stringify(buildIdentity()) },
  // The fleet page is a private package, so the daemon ships its built files.
  onSuccess: () => cp('node_modules/@reticle/fleet-ui/dist', 'dist/fleet', { recursive: true }),
})
