import { addDays, type CalendarDate } from '../platform/time.ts';
import { type Cell, type CellReader, nameKey, refuseCell, textOf } from './cells.ts';

const MONTH_NAMES = [
  'january february march april may june july august september october november december',
  'ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie',
].map((names) => names.split(' '));

/** Spreadsheets count days from here. Numbers outside 1954 to 2119 are not taken for dates. */
const SERIAL = { epoch: '1899-12-30', min: 20_000, max: 80_000 };

const MIDNIGHT = /[T ]+(0?0:00(:00(\.0+)?)?(Z|\+00:?00)?|12:00(:00)? ?AM)$/i;

function monthNumber(word: string): number {
  const key = nameKey(word);
  const found = MONTH_NAMES.map((names) =>
    names.findIndex((name) => key.length >= 3 && name.startsWith(key)),
  );
  return Math.max(...found) + 1;
}

/** Year, month and day. Numbers are always day first, as everywhere in the product. */
function partsOf(text: string): string[] {
  const parts = text
    .replace(/(?<=\d)(st|nd|rd|th)\b/i, '')
    .split(/[\s,./-]+/)
    .filter(Boolean);
  const [first = '', second = '', third = ''] = parts;
  if (parts.length !== 3) return [];
  if (/^\d{4}$/.test(first)) return parts;
  return /^\d/.test(first) ? [third, second, first] : [third, first, second];
}

export const readDate: CellReader<CalendarDate> = (cell) => {
  const text = textOf(cell)
    .replace(MIDNIGHT, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const serial = Number(text);
  if (Number.isInteger(serial) && serial >= SERIAL.min && serial <= SERIAL.max)
    return addDays(SERIAL.epoch, serial);

  const [year = '', month = '', day = ''] = partsOf(text);
  const monthDigits = /^\d+$/.test(month) ? month : String(monthNumber(month));
  const date = `${year}-${monthDigits.padStart(2, '0')}-${day.padStart(2, '0')}`;
  // 31 February parses, as a day in March.
  const isReal =
    /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date;
  return isReal ? date : refuseCell('NOT_A_DATE', cell);
};

/** One of a file's dates, when all of those in figures would also make sense with the month first. */
export function doubtfulDate(cells: Cell[]): { written: string; read: CalendarDate } | null {
  const inFigures = cells.map(textOf).flatMap((written) => {
    const [, day, month] = /^(\d\d?)[\s,./-]+(\d\d?)[\s,./-]+\d{4}/.exec(written) ?? [];
    return day ? [{ written, day: Number(day), month: Number(month) }] : [];
  });
  const example = inFigures.find(({ day, month }) => day !== month);
  return example && inFigures.every(({ day }) => day <= 12)
    ? { written: example.written, read: readDate(example.written) }
    : null;
}

const MINUTES_IN_A_DAY = 24 * 60;

export const readTime: CellReader<string> = (cell) => {
  const clock = (minutes: number): string => new Date(minutes * 60_000).toISOString().slice(11, 16);
  if (cell instanceof Date) return clock(Math.round(cell.getTime() / 60_000));
  // A spreadsheet keeps a time as a fraction of a day.
  if (typeof cell === 'number' && cell >= 0 && cell < 1)
    return clock(Math.round(cell * MINUTES_IN_A_DAY));

  const [, hours, minutes, half] =
    /^(\d\d?):([0-5]\d)(?::00)?\s?([ap]m)?$/.exec(textOf(cell).toLowerCase()) ?? [];
  if (hours === undefined || Number(hours) > (half ? 12 : 23)) refuseCell('NOT_A_TIME', cell);
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  return clock(hour * 60 + Number(minutes));
};
