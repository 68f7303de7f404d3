import { expect, test } from 'vitest';
import { choiceReader, listReader, readLine, readNumber } from './cells.ts';
import { readDate, readTime } from './dates.ts';

const refusedWith = (code) => expect.objectContaining({ code });

test.each([
  '2027-03-06',
  '06/03/2027',
  '6.3.2027',
  '06-03-2027',
  '2027/03/06',
  '6 March 2027',
  'Mar 6, 2027',
  '6 martie 2027',
  '2027-03-06 00:00:00',
  '46452',
  46_452,
  new Date('2027-03-06'),
])('%s is 6 March', (cell) => {
  expect(readDate(cell)).toBe('2027-03-06');
});

test.each([
  '03/15/2027',
  '31/02/2027',
  '06/03/27',
  '2027-03-06T23:00:00-05:00',
  '6 Ma 2027',
  '2027',
  'soon',
])('%s is refused as a date', (cell) => {
  expect(() => readDate(cell)).toThrow(refusedWith('NOT_A_DATE'));
});

test.each([
  ['9:30', '09:30'],
  ['09:30:00', '09:30'],
  ['12:05 am', '00:05'],
  ['4:00 PM', '16:00'],
  [0.395_833_3, '09:30'],
])('%s is %s', (cell, time) => {
  expect(readTime(cell)).toBe(time);
});

test.each([
  ['2,5', 2.5],
  ['2.50', 2.5],
  ['２．５', 2.5],
  ['1 200', 1_200],
  ['0,125', 0.125],
  [1.234, 1.234],
])('%s is %d', (cell, number) => {
  expect(readNumber(cell)).toBe(number);
});

test.each([
  ['1,200', 'AMBIGUOUS_NUMBER'],
  ['1.200', 'AMBIGUOUS_NUMBER'],
  ['3 ECTS', 'NOT_A_NUMBER'],
  ['0x10', 'NOT_A_NUMBER'],
])('%s is refused as %s', (cell, code) => {
  expect(() => readNumber(cell)).toThrow(refusedWith(code));
});

test('a list is split at commas, but not inside a name or so as to join numbers', () => {
  const read = listReader(
    choiceReader([
      [1, ['1']],
      [3, ['3']],
      [13, ['13']],
      [16, ['Peace, justice and law']],
    ]),
  );
  expect(read('1, 3; peace, JUSTICE & law')).toEqual([1, 3, 16]);
  expect(() => read('1 | war')).toThrow(refusedWith('UNKNOWN_CHOICE'));
});

test('a title that was wrapped or pasted from a page is one plain line', () => {
  expect(readLine('Urban\r\nwater\u00a0lab\t2')).toBe('Urban water lab 2');
});
