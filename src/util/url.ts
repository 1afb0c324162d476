/** A URL's path, and its query and fragment. */
export function splitUrl(url: string): [path: string, suffix: string] {
  const end = url.search(/[#?]|$/)
  return [url.slice(0, end), url.slice(end)]
}

/** A path as the destination of a Markdown link. */
export const encodePath = (path: string): string =>
  path.replace(/[\s()<>%#?]/g, (character) => Buffer.from(character).toString('hex').replace(/../g, '%$&'))

/** Undoes percent-encoding. Text with a malformed escape stays as written. */
export function decodeUrl(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}
