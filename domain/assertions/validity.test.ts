import { expect, test } from 'vitest';
import { endOfDay } from '../platform/time.ts';
import { lastValidDay } from './validity.ts';

test.each(['Pacific/Honolulu', 'UTC', 'Europe/Bucharest', 'Pacific/Auckland'])(
  'the last valid day in %s is the one that was chosen',
  (zone) => {
    expect(lastValidDay(endOfDay(zone, '2027-12-31')).toISOString()).toMatch(/^2027-12-31/);
  },
);
