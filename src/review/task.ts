import type * as v from 'valibot'
import type { InstructionFile, Repository } from '../repository/repository.ts'
import type { Quotation } from './quotes.ts'
import type { Draft } from './packets.ts'

/** For each packet that was answered, the hashes of what it held. */
export type Readings = readonly (readonly string[])[]

export interface PlanRequest {
  repository: Repository
  /** The text that may be sent. */
  files: readonly InstructionFile[]
  /** Plan only what the change since this state of the repository concerns. */
  base: Repository | undefined
  /** The most bytes in a packet. */
  size: number
  /** What this task has read. */
  read: Readings
  /** The packets of the tasks before it, which it may share. */
  drafts: readonly Draft[]
  tell: (line: string) => void
}

export interface Plan {
  /** Its further packets. */
  drafts: Draft[]
  /** Whether a stored hash is still worth keeping. */
  isCurrent: (hash: string) => boolean
}

/** Why a claim is dropped. A model that misquotes in every claim has not read the packet. */
export interface Rejection {
  reason: string
  misquotes: boolean
}

/** One question that a review asks. An entry is a claim that passed the checks, in the form in which it is stored. */
export interface Task<Entry> {
  /** The key of its list in an answer and in the stored file. */
  id: 'contradictions' | 'untrue' | 'requests'
  /** Raise it when a new prompt should read everything again. */
  version: number
  noun: string
  prompt: string
  /** A claim as the prompt shows it. The JSON schema for an endpoint follows from it. */
  example: object
  /** What its keys mean. */
  legend: string
  schema: v.GenericSchema<unknown, Entry>
  plan(request: PlanRequest): Plan
  check(repository: Repository, claim: Entry): { entry: Entry; remark?: string } | Rejection
  /** The entry at today's lines, unless it has lapsed. One in a file that this run cannot see stays as it is. */
  follow(repository: Repository, entry: Entry, read: Readings): Entry | undefined
  /** Two entries that share it are one. */
  identity(entry: Entry): string
  sides(entry: Entry): [Quotation, Quotation]
}

/** Its key under `read` in the stored file. */
export const readingKey = ({ id, version }: Pick<Task<unknown>, 'id' | 'version'>): string => `${id}/${version}`
