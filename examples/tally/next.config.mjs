import { withReticle } from '@reticle/next'

export default withReticle({
  agentRules: false,
  experimental: { optimizePackageImports: ['@mantine/core', '@mantine/hooks'] },
})
