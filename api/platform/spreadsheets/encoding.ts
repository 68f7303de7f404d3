// Node 20's own decoder reads Windows-1252 as Latin-1.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { type ErrorParams, problem, Refusal } from '#domain/platform/errors.ts';
import { CODE_PAGES, type CodePage } from '#domain/spreadsheets/vocabulary.ts';

const SAMPLE = { bytes: 64 * 1024, words: 6 };

const labelOf = (codePage: CodePage): string => codePage.replace('Windows', 'windows-');

/** The file's first accented words under each code page, those that they disagree on first. */
function readingsOf(bytes: Buffer): ErrorParams {
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 40);
  const words = bytes.toString('latin1', from, from + SAMPLE.bytes).match(/[a-z\x80-\xff]{1,40}/gi);
  const readings = [...new Set(words)]
    .filter((word) => /[\x80-\xff]/.test(word))
    .map((word) =>
      CODE_PAGES.map((page) => new TextDecoder(labelOf(page)).decode(Buffer.from(word, 'latin1'))),
    )
    .toSorted((one, other) => new Set(other).size - new Set(one).size)
    .slice(0, SAMPLE.words);
  return Object.fromEntries(
    CODE_PAGES.map((page, index) => [page, readings.map((word) => word[index]).join(', ')]),
  );
}

/** By the byte-order mark, else the code page that the user named, else as UTF-8. Nothing is guessed. */
export function decodeText(
  bytes: Buffer,
  named?: CodePage | null,
): { text: string; codePage: CodePage | null } {
  const marked = getBOMEncoding(bytes);
  const codePage = marked ? null : (named ?? null);
  if (!marked && bytes.includes(0)) throw new Refusal('NOT_A_TABLE');
  const decoder = new TextDecoder(marked ?? (codePage ? labelOf(codePage) : 'utf-8'), {
    fatal: true,
  });
  try {
    return { text: decoder.decode(bytes), codePage };
  } catch {
    throw new Refusal(
      marked ? 'TEXT_DAMAGED' : problem('AMBIGUOUS_ENCODING', null, readingsOf(bytes)),
    );
  }
}
