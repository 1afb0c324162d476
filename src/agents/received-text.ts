import { groupBy } from '../util/collections.ts'
import { offsetOfCut, type Context, type LoadedFile } from './context.ts'

/** The text that reaches the model, a piece for each file that is not inlined in another. Credentials stay masked. */
export function receivedText({ tool, files }: Context): { path: string; text: string }[] {
  const inlined = (file: LoadedFile): LoadedFile | undefined =>
    tool.imports === 'in place' ? file.imported?.by : undefined
  const children = groupBy(files, inlined)
  const textOf = (file: LoadedFile): string => {
    const imports = (children.get(file) ?? []).flatMap((each) =>
      each.imported ? [{ ...each.imported.range, text: textOf(each) }] : [],
    )
    const end = offsetOfCut(file)
    let [text, at] = ['', 0]
    for (const rewrite of [...imports, ...(file.rewrites?.() ?? [])].sort((a, b) => a.start - b.start)) {
      if (rewrite.start < at || rewrite.start >= end) continue
      text += file.source.text.slice(at, rewrite.start) + rewrite.text
      at = rewrite.end
    }
    return text + file.source.text.slice(at, end)
  }
  return (children.get(undefined) ?? []).flatMap((file) =>
    file.when === 'later' ? [] : [{ path: file.path, text: textOf(file) }],
  )
}
