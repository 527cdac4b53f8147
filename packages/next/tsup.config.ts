import { defineConfig } from 'tsup'

// Next 14 takes any path with "next/dist/client" in it for its own code, and turns that into CommonJS.
export default defineConfig({
  entry: { index: 'src/index.ts', sdk: 'src/client.ts' },
  format: 'esm',
  clean: true,
})
