import { createHash } from 'node:crypto'
import { safeJson } from '../plain.ts'
import type { MapData } from './map-data.ts'
import { pageAssets } from './page-assets.ts'

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`

/** With no "<" in it, nothing in the data can end its element or open a comment. */
const inert = (data: MapData): string => safeJson(data).replace(/\n */g, '').replaceAll('<', '\\u003c')

/** One page that needs no other file. Users' text enters it only as data, which the script puts into text nodes. */
export function formatHtml(data: MapData): string {
  const { script, style } = pageAssets()
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ]
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>agentsmd-check</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript. “agentsmd-check explain” prints the same facts for one folder as text.</noscript>
<script type="application/json" id="map">${inert(data)}</script>
<script>${script}</script>
</body>
</html>
`
}
