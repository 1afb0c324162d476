import { expect, test } from 'vitest'
import { decode } from '../../src/text/decode.ts'

const hex = (digits) => Buffer.from(digits, 'hex')
const utf16 = (text) => Buffer.from(text, 'utf16le')

test.for<[name: string, data: Uint8Array, text: string, encoding: string, bom?: boolean]>([
  ['nothing', hex(''), '', 'UTF-8'],
  ['UTF-8', Buffer.from('运行 tests\r\n'), '运行 tests\r\n', 'UTF-8'],
  ['a byte order mark', Buffer.from('\ufeff# A'), '# A', 'UTF-8', true],
  ['a view into a larger buffer', Buffer.from('xx# Axx').subarray(2, 5), '# A', 'UTF-8'],
  ['a character cut in half', Buffer.from('提交前请运行测试').subarray(0, -1), '提交前请运行测\ufffd', 'UTF-8'],
  ['a stray NUL', Buffer.from('Run the tests\0'), 'Run the tests\0', 'UTF-8'],
  ['UTF-16LE', utf16('\ufeff测试'), '测试', 'UTF-16LE', true],
  ['UTF-16BE', utf16('\ufeff测试').swap16(), '测试', 'UTF-16BE', true],
  ['UTF-16LE without a mark', utf16('# Run'), '# Run', 'UTF-16LE'],
  ['UTF-16BE without a mark', utf16('# Run').swap16(), '# Run', 'UTF-16BE'],
  ['GBK', hex('2320c7ebd4cbd0d0b2e2cad4'), '# 请运行测试', 'GBK'],
  ['Big5', hex('bdd0b942a6e6b4fab8d5'), '請運行測試', 'Big5'],
  ['Windows-1252', Buffer.from('café au lait', 'latin1'), 'café au lait', 'Windows-1252'],
  ['Windows-1252 with accents in a row', Buffer.from('Größe prüfen', 'latin1'), 'Größe prüfen', 'Windows-1252'],
  ['Windows-1252 punctuation', hex('9361942097206f6b'), '“a” — ok', 'Windows-1252'],
  ['binary data', hex('89504e470000ff'), '\ufffdPNG\0\0\ufffd', 'unknown'],
])('%s', ([, data, text, encoding, bom = false]) => {
  expect(decode(data)).toEqual({ text, encoding, bom })
})
