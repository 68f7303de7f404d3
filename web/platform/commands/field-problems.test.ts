import { get } from 'react-hook-form';
import { expect, test } from 'vitest';
import { validate } from '#domain/platform/validation.ts';
import { SAMPLE_QUESTIONS, sampleForm } from '#tests/support/nested-contract.ts';
import { isOnForm, problemIn, toFieldErrors } from './field-problems.ts';

test('a problem of an added row, or of the whole list, gets its place', () => {
  function errorsOf(...added) {
    const typed = { questions: [...SAMPLE_QUESTIONS, ...added] };
    return toFieldErrors(
      validate(sampleForm, typed).problems.filter((each) => isOnForm(each, typed)),
      typed,
    );
  }
  expect(problemIn(get(errorsOf({ kind: 'Text', label: '' }), 'questions.2.label')).code).toBe(
    'REQUIRED',
  );
  expect(problemIn(errorsOf(...SAMPLE_QUESTIONS).questions.root).code).toBe('TOO_MANY');
});
