/**
 * JSON values kept between runs. A key must name all that its value depends on, apart from our own code; only its hash
 * is stored. A value must hold no credential, so no raw file content.
 *
 * The file has one line for each value: a checksum, the key's hash and JSON. New lines are appended, and a line that
 * fails its checksum is a miss, so a torn, corrupt or unwritable file costs only time.
 */
export declare class Cache {
    #private;
    /** Turns the cache on. `build` names all code that could change a value. */
    open(folder: string, build: string): this;
    get isOpen(): boolean;
    /** The stored value, or else the result of `make`, which is stored. */
    get<T>(key: string, make: () => T): T;
    /** With `set`, for values that are computed in batches, or that are not always fit to keep. */
    find<T>(key: string): {
        value: T;
    } | undefined;
    /** Whether an earlier run stored a value. It is not read, so `find` may still miss. */
    has(key: string): boolean;
    set(key: string, value: unknown): void;
    /** Writes the new values and turns the cache off, so that an editor's drafts do not fill it. */
    close(): void;
}
