import { isUtf8 } from 'node:buffer';
import { Refusal } from '#domain/platform/errors.ts';
import { CODE_PAGES, type CodePage } from '#domain/spreadsheets/vocabulary.ts';

const [GERMAN, ROMANIAN, HUNGARIAN, TURKISH] = ['äöüß', 'ăâîşţ', 'áéíóöőúüű', 'çğıİöşüâîû'];
const ROMANCE = ['àâæçéèêëîïôœùûüÿ', 'áéíñóúü', 'àèéìíòóù'];

/** The accented letters of each language that a code page serves. */
const ALPHABETS: Record<CodePage, string[]> = {
  Windows1250: [ROMANIAN, HUNGARIAN, GERMAN],
  Windows1252: [...ROMANCE, GERMAN],
  Windows1254: [TURKISH, GERMAN],
};

function decodeAs(encoding: string, bytes: Buffer): string {
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1, and loses its quotation marks.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

const decodeCodePage = (codePage: CodePage, bytes: Buffer): string =>
  decodeAs(codePage.replace('Windows', 'windows-'), bytes);

/** Whether the accents of each word all belong to one language. A wrong code page mixes them up. */
function readsAsWords(text: string, alphabets: string[]): boolean {
  const letters = alphabets.map(
    (alphabet) => new RegExp(`^[a-zA-Z${alphabet}${alphabet.toUpperCase()}]+$`),
  );
  return [...new Set(text.match(/[\p{L}³¹]{2,}/gu))].every((word) =>
    letters.some((pattern) => pattern.test(word)),
  );
}

/** UTF-16 shows itself by its mark, or by the zero half of each Latin letter. */
function utf16Of(bytes: Buffer): string | null {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0))
    return 'utf-16le';
  return (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0)
    ? 'utf-16be'
    : null;
}

/** A file that is not Unicode is read in the one code page that makes sense of it, or refused. */
export function decodeText(
  bytes: Buffer,
  given?: CodePage | null,
): { text: string; codePage: CodePage | null } {
  const unicode = utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : null);
  const text = decodeAs(unicode ?? 'latin1', bytes);
  if (text.includes('\0')) throw new Refusal('NOT_A_TABLE');
  if (unicode) return { text, codePage: null };
  if (given) return { text: decodeCodePage(given, bytes), codePage: given };

  const readings = CODE_PAGES.map((codePage) => ({
    codePage,
    text: decodeCodePage(codePage, bytes),
  }));
  const allAgree = readings.every((reading) => reading.text === readings[0]?.text);
  const [chosen, ...others] = readings.filter(
    (reading) => allAgree || readsAsWords(reading.text, ALPHABETS[reading.codePage]),
  );
  if (!chosen || others.some((other) => other.text !== chosen.text))
    throw new Refusal('AMBIGUOUS_ENCODING');
  return chosen;
}
