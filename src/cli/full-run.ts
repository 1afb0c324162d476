import type { Scan } from '../tree/scan.ts'
import { adoptScan } from './recorded-run.ts'

/** `scan` is the one that showed the last run to be out of date. */
export async function runProgram(scan: Scan | undefined): Promise<void> {
  adoptScan(scan)
  await import('./program.ts')
}
