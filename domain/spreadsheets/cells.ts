import { type ErrorCode, problem, Refusal } from '../platform/errors.ts';

/** A cell as a file gives it. Only a spreadsheet has numbers, booleans and dates. */
export type Cell = string | number | boolean | Date | null;

/** Reads a cell that is not blank, or refuses it. */
export type CellReader<Value = unknown> = (cell: NonNullable<Cell>) => Value;

export function refuseCell(code: ErrorCode, cell: Cell): never {
  throw new Refusal(problem(code, null, { value: textOf(cell).slice(0, 80) }));
}

export function textOf(cell: Cell): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  return String(cell ?? '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200b\ufeff]/g, '')
    .normalize()
    .trim();
}

/** Stands for a formula that was saved without its result. */
export const NO_RESULT = '#NO-RESULT!';

/** What spreadsheets show for a formula that failed, in English and in the alliance's other languages. */
const SPREADSHEET_ERROR =
  /^(#(N\/[AD]|NV|YOK|HIÁNYZIK|GETTING_DATA|(DIV|SAYI)\/0!|(NAME|NOM|NOME|NUME|NÉV|AD)\?|¿NOMBRE\?|¡?(NULL|NUL|NUM|NOMBRE|ZAHL|REF|BEZUG|BAŞV|HIV|VALUE|VALEUR|VALOR|VALORE|VALOARE|WERT|DEĞER|ÉRTÉK|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|ERROR)!)|Err:\d{3})$/;

/** What people type where there is no value. */
const PLACEHOLDER = /^([-‐‑‒–—−]+|n\/a|n\.\s?a\.?|na)$/i;

/** Null for a blank cell. A placeholder is blank too, unless the column can take it as a value. */
export function readCell<Value>(cell: Cell, read: CellReader<Value>): Value | null {
  const text = textOf(cell);
  if (cell === null || !text) return null;
  if (text === NO_RESULT) throw new Refusal('FORMULA_NOT_CALCULATED');
  if (SPREADSHEET_ERROR.test(text)) refuseCell('CELL_ERROR', cell);
  try {
    return read(cell);
  } catch (error) {
    if (error instanceof Refusal && PLACEHOLDER.test(text)) return null;
    throw error;
  }
}

const TOTALS_LABEL = /^((grand|sub)?totals?(general)?|suma?|summe|gesamt|toplam|osszesen)$/;

/** A word such as "Total", and then only figures. */
export function isTotalsRow(texts: string[]): boolean {
  const [label = '', ...figures] = texts.filter(Boolean);
  return (
    TOTALS_LABEL.test(nameKey(label)) &&
    figures.every((text) =>
      /^[+-]?[\d\s'’]*([.,]\d{3})*([.,]\d+)?(e[+-]?\d+)?\s?%?$|^-$/i.test(text.slice(0, 40)),
    )
  );
}

/** A name without its case, accents, spaces and punctuation, so that its spellings compare equal. Numbers stay apart. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .replaceAll('&', 'and')
    .replace(/(?<=\d)[^\p{L}\p{N}]+(?=\d)/gu, 'x')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** For a field of one line. Wrapping, tabs and no-break spaces in a cell are only its layout. */
export const readLine: CellReader<string> = (cell) => textOf(cell).replace(/\s+/g, ' ');

export const readNumber: CellReader<number> = (cell) => {
  if (typeof cell === 'number') return cell;
  const text = textOf(cell)
    .normalize('NFKC')
    .replace(/(?<=\d)[\s'’](?=\d{3}\b)/g, '');
  // One and a bit to some readers, and over a thousand to others.
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) refuseCell('AMBIGUOUS_NUMBER', cell);
  return /^[+-]?(\d+([.,]\d+)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text)
    ? Number(text.replace(',', '.'))
    : refuseCell('NOT_A_NUMBER', cell);
};

/** Reads any of the names that each value goes by. */
export function choiceReader<Value>(
  names: Iterable<readonly [Value, readonly string[]]>,
): CellReader<Value> & { find: (text: string) => Value | undefined } {
  const values = new Map(
    [...names].flatMap(([value, spellings]) => spellings.map((name) => [nameKey(name), value])),
  );
  const find = (text: string): Value | undefined => values.get(nameKey(text));
  return Object.assign((cell: Cell) => find(textOf(cell)) ?? refuseCell('UNKNOWN_CHOICE', cell), {
    find,
  });
}

export const readFlag = choiceReader([
  [true, ['yes', 'y', 'true', 'x', '1', 'da', 'adevărat']],
  [false, ['no', 'n', 'false', '0', 'nu', 'fals']],
]);

export const readWords: CellReader<string[]> = (cell) =>
  textOf(cell)
    .split(/[|;,\n]/)
    .map(readLine)
    .filter(Boolean);

/** A name may itself hold commas, as "Peace, justice and strong institutions" does. */
const MOST_PARTS_IN_A_NAME = 3;

export function listReader<Value>({
  find,
}: {
  find: (text: string) => Value | undefined;
}): CellReader<Value[]> {
  return (cell) => {
    const parts = readWords(cell);
    const values: Value[] = [];
    for (let start = 0; start < parts.length;) {
      let length = Math.min(MOST_PARTS_IN_A_NAME, parts.length - start);
      const joined = (): string => parts.slice(start, start + length).join(' ');
      while (length > 1 && find(joined()) === undefined) length -= 1;
      values.push(find(joined()) ?? refuseCell('UNKNOWN_CHOICE', joined()));
      start += length;
    }
    return values;
  };
}
