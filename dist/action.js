import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
require('./lib/core.cjs')['src/action/main.ts']()
