import { DAY, HOUR, type Instant, MINUTE } from '#domain/platform/time.ts';

export type Age =
  | { kind: 'now' | 'yesterday' | 'lastWeek' | 'older' }
  | { kind: 'minute' | 'hour' | 'day'; count: number };

const midnightOf = (time: number): number => new Date(time).setHours(0, 0, 0, 0);

/** Days are the reader's own calendar days. */
export function ageOf(instant: Instant, now: number): Age {
  const elapsed = now - Date.parse(instant);
  const days = Math.round((midnightOf(now) - midnightOf(Date.parse(instant))) / DAY);
  if (elapsed < MINUTE) return { kind: 'now' };
  if (elapsed < HOUR) return { kind: 'minute', count: Math.floor(elapsed / MINUTE) };
  if (days === 0) return { kind: 'hour', count: Math.floor(elapsed / HOUR) };
  if (days === 1) return { kind: 'yesterday' };
  if (days < 7) return { kind: 'day', count: days };
  return { kind: days < 14 ? 'lastWeek' : 'older' };
}
