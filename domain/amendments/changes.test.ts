import { expect, test } from 'vitest';
import { SAMPLE_QUESTIONS as questions } from '#tests/support/nested-contract.ts';
import { asTexts, changesBetween, valuesAfter } from './changes.ts';

const [text, choice] = questions;

test.each([
  ['a value inside an object', [{ ...text, maxLength: 100 }, choice]],
  ['another order of objects', [choice, text]],
  ['another order of a list inside an object', [text, { ...choice, choices: ['Vegan', 'Any'] }]],
  ['an emptied list', []],
])('%s is a change, which gives the proposed value back', (_, proposed) => {
  expect(valuesAfter(changesBetween({ questions }, { questions: proposed }))).toEqual({
    questions: proposed,
  });
});

test('another order of keys, an unset part and an omitted field are no change', () => {
  const same = [{ maxLength: 200, help: null, label: 'Why?', kind: 'Text' }, choice];
  expect(
    changesBetween(
      { questions, tags: [], title: 'A' },
      { questions: same, tags: null, title: undefined },
    ),
  ).toEqual([]);
});

test('an object is shown as its JSON', () => {
  expect(asTexts(questions).map((each) => JSON.parse(each))).toEqual(questions);
});

test('a value that JSON cannot hold is refused', () => {
  expect(() => changesBetween({ at: new Date(0) }, { at: new Date(1) })).toThrow(
    'cannot hold a Date',
  );
});
