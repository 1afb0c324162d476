import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Many tests start git and the bundles; the limit only catches a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
