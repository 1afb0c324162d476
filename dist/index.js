import core from './lib/core.cjs'
export const { UsageError, defineRule, diff, explain, fix, init, lint, openSession, review, reviewPackets, split, writeBaseline } = core['src/index.ts']()
