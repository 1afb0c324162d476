import { type BaseOptions } from './bases.js';
import { type CommonOptions } from './workspace.js';
export interface PacketOptions extends Pick<CommonOptions, 'cwd' | 'files' | 'config' | 'tools' | 'cache'>, Pick<BaseOptions, 'base' | 'since'> {
    /** Also look for statements that the code disproves. This sends lines of tracked source files. */
    code?: boolean;
    /** The most bytes in a packet. By default, 100,000. */
    packetSize?: number;
    /** Also include what an earlier review has read. */
    all?: boolean;
    /** Gets a line on what is about to be sent, on each packet and retry, and on each claim that is dropped. */
    onMessage?: (line: string) => void;
}
/** Give one of `answers`, `with` and `endpoint`. */
export interface ReviewOptions extends PacketOptions {
    /** A model's replies to the packets, as text. */
    answers?: string;
    /** Ask the installed agent: `claude` or `codex`. */
    with?: string;
    /** Ask an OpenAI-compatible server at this URL. */
    endpoint?: string;
    /** Needed with `endpoint`. An agent has its own default. */
    model?: string;
    /** For `endpoint`. By default, the variable AGENTSMD_CHECK_API_KEY. */
    apiKey?: string;
    /** Seconds to wait for each answer. By default, 300. */
    timeout?: number;
}
export interface ReviewPacket {
    id: string;
    paths: string[];
    /** With `code`, the files of which it holds source lines. */
    sourcePaths: string[];
    /** The task, the files and the form of the answer. */
    text: string;
}
export interface ReviewResult {
    /** The number of entries that are stored now, and of those that this review added. */
    stored: number;
    added: number;
    /** The number of claims that failed the checks. */
    dropped: number;
    /** The number of packets that are still to be read. */
    unread: number;
    /** One line for each packet that the model failed to answer. */
    failures: string[];
    /** The outcome in a sentence or two. */
    summary: string;
    /** The content of `.agentsmd-check-review.json`. */
    file: string;
}
/** The questions for a model: all that has changed since the last review, with what it may contradict. */
export declare function reviewPackets(options?: PacketOptions): Promise<ReviewPacket[]>;
/**
 * Checks a model's answers and stores those that hold, for every later lint to report. A provider that fails is in
 * `failures`; bad options reject with a `UsageError`. For a repository in memory nothing is written.
 */
export declare function review(options: ReviewOptions): Promise<ReviewResult>;
