import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, after, dayIn, endOfDay, instantAt, startOfDay } from './time.ts';

test.each([
  ['Europe/Bucharest', '2027-03-28', '2027-03-27T22:00:00.000Z', '2027-03-28T21:00:00.000Z'],
  // Clocks there skip midnight, so the day begins at one.
  ['America/Santiago', '2026-09-06', '2026-09-06T04:00:00.000Z', '2026-09-07T03:00:00.000Z'],
  ['Pacific/Kiritimati', '2027-01-01', '2026-12-31T10:00:00.000Z', '2027-01-01T10:00:00.000Z'],
])('in %s, %s runs from %s to %s', (zone, date, start, end) => {
  expect([startOfDay(zone, date), endOfDay(zone, date)]).toEqual([start, end]);
});

test('a day starts at the first instant that belongs to it, in every zone', () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  fc.assert(
    fc.property(zones, fc.nat(3_650), (zone, days) => {
      const date = addDays('2025-01-01', days);
      const start = startOfDay(zone, date);
      expect([dayIn(zone, after(start, -1)), dayIn(zone, start)]).toEqual([
        addDays(date, -1),
        date,
      ]);
    }),
    { seed: 1 },
  );
});

test.each([
  ['2027-03-27', '09:30', '2027-03-27T07:30:00.000Z'],
  ['2027-03-28', '09:30', '2027-03-28T06:30:00.000Z'],
  ['2027-03-28', '03:30', '2027-03-28T01:30:00.000Z'],
  ['2027-10-31', '23:30', '2027-10-31T21:30:00.000Z'],
])('in Bucharest, %s at %s is %s', (date, time, instant) => {
  expect(instantAt('Europe/Bucharest', date, time)).toBe(instant);
});
