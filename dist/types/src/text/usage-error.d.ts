/** A fault in what the user asked for or configured. Its message is one line and is shown without a stack trace. */
export declare class UsageError extends Error {
    name: string;
}
