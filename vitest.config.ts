import { defineConfig } from 'vitest/config'

// Many tests start git and the bundles; the limits only catch a hang.
const limits = { testTimeout: 180_000, hookTimeout: 180_000 }

export default defineConfig({
  test: {
    projects: [
      { test: { ...limits, name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/integration/**'] } },
      // These need programs beyond Node and git, which .ci/run installs.
      { test: { ...limits, name: 'integration', include: ['test/integration/**/*.test.ts'] } },
    ],
  },
})
