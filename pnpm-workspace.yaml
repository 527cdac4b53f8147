packages:
  - packages/*
  - examples/*
  - tests
  - tests/source/fixtures/react1*
  - tests/proof/fixtures/*
  - bench

catalog:
  '@modelcontextprotocol/sdk': ^1.32.3
  '@rspack/core': ^2.3.7
  '@types/node': ^20.19.0
  '@types/ws': ^8.18.1
  '@vitejs/plugin-react': ^6.4.0
  fast-check: ^4.11.1
  next: ^16.5.3
  # Exact: a remote Playwright server must be the same version.
  playwright-core: 1.66.1
  react: ^19.3.1
  react-dom: ^19.3.1
  tsup: ^8.5.0
  # The root keeps TypeScript 5, whose API ESLint needs.
  typescript: ^7.1.2
  vite: ^8.4.5
  vitest: ^4.1.12
  webpack: ^5.114.2
  ws: ^8.23.4
  zod: ^4.6.7

overrides:
  # Only Vitest's browser mode uses it, and as a peer it would give the root and the tests a Vitest each.
  '@vitest/mocker>msw': '-'

onlyBuiltDependencies:
  - esbuild

ignoredBuiltDependencies:
  - '@scarf/scarf'
  - msw
