import { expect, test } from 'vitest';
import { ageOf } from './relative-time.ts';

test.each([
  ['20T14:59:30', { kind: 'now' }],
  ['20T14:01:00', { kind: 'minute', count: 59 }],
  ['20T00:00:00', { kind: 'hour', count: 15 }],
  ['19T23:59:00', { kind: 'yesterday' }],
  ['18T23:59:00', { kind: 'day', count: 2 }],
  ['13T10:00:00', { kind: 'lastWeek' }],
  ['06T10:00:00', { kind: 'older' }],
])('at 15:00 on the 20th, the age of %s', (moment, age) => {
  expect(
    ageOf(new Date(`2027-01-${moment}`).toISOString(), Date.parse('2027-01-20T15:00:00')),
  ).toEqual(age);
});
