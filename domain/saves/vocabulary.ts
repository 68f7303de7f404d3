import { DAY } from '../platform/time.ts';

/** How long before its applications close those who saved an activity are told. */
export const CLOSING_NOTICE_MS = 3 * DAY;

type Value = string | number | boolean | readonly string[] | null | undefined;

/** The finder's address for a filter, whose parts have the names of its search values. */
export function finderPathOf(filter: Record<string, Value>): string {
  const values = Object.entries(filter).flatMap(([name, value]) =>
    [value].flat().flatMap((each) => (each || each === 0 ? [[name, String(each)]] : [])),
  );
  return `/activities?${new URLSearchParams(values).toString()}`;
}
