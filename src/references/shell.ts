export type { Word } from '../text/shell.ts'
