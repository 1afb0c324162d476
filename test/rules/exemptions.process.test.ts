import { afterEach, describe, expect, test, vi } from 'vitest'
import { applyExemptions, traceChannel } from '../../rules/shared/exemptions.ts'
import { lint } from '../../src/index.ts'
import { historyOf } from '../history/support.ts'

const modules = import.meta.glob('../../rules/{stale-*,config-mismatch}/exemptions.ts', { eager: true })

/** Each exported list whose name ends in EXEMPTIONS, under its rule. */
const RULES = Object.entries(modules).map(([path, exports]) => [
  path.split('/').at(-2),
  [...new Set(Object.entries(exports).flatMap(([name, list]) => (name.endsWith('EXEMPTIONS') ? list : [])))],
])

afterEach(() => vi.restoreAllMocks())

describe.for(RULES)('%s', ([rule, exemptions]) => {
  test.for(exemptions)('is decided by $id alone', async (exemption) => {
    const { id, effect, example } = exemption
    const where = Array.isArray(example) ? { cwd: historyOf(...example) } : { files: example }
    const severities = async () =>
      (await lint({ ...where, rules: [rule], cache: false })).findings.map(({ severity }) => severity)

    const traced = []
    const listen = (event) => traced.push(event.exemption)
    traceChannel.subscribe(listen)
    expect(await severities(), 'with the exemption').toEqual(effect === 'skip' ? [] : ['note'])
    traceChannel.unsubscribe(listen)
    expect(traced).toContain(id)

    vi.spyOn(exemption, 'applies').mockReturnValue(false)
    const severity = effect === 'skip' ? /^(?:note|warning|error)$/ : /^warning$/
    expect(await severities(), 'without it').toEqual([expect.stringMatching(severity)])
  })

  test('has one exemption of each name', () => {
    expect(new Set(exemptions.map(({ id }) => id)).size).toBe(exemptions.length)
  })
})

test('a skip outranks an earlier note', () => {
  const exemptions = ['note', 'skip'].map((effect) => ({ id: effect, effect, applies: () => true }))
  expect(applyExemptions(exemptions, {}, {}, () => ({}))).toBeUndefined()
})
