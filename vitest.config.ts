import { configDefaults, defineConfig } from 'vitest/config'

export default defineConfig(({ mode }) => {
  const full = mode === 'full' || process.env.FULL === '1'
  return {
    test: {
      include: ['packages/*/test/**/*.test.ts', 'tests/**/*.test.ts'],
      exclude: [...configDefaults.exclude, ...(full ? [] : ['**/*.slow.test.ts'])],
      env: { FULL: full ? '1' : '', NEXT_TELEMETRY_DISABLED: '1' },
      // Tests mostly wait on a browser, so even two cores serve two files at once.
      maxWorkers: 2,
      // A worker loads the MCP client and Playwright once. So a test must undo what it changes in its process.
      isolate: false,
      // Node loads the built packages as they are, which Vite would otherwise transform first.
      server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
      globalSetup: 'tests/global-setup.ts',
      testTimeout: 90_000,
      hookTimeout: 180_000,
      expect: { poll: { timeout: 30_000 } },
    },
  }
})
