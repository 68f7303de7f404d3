import type { Question } from '../activities/questions.ts';
import { hasChoices } from '../activities/vocabulary.ts';
import type { GivenAnswer } from '../enrollments/inputs.ts';
import { type Problem, problem } from '../platform/errors.ts';
import { dateInput } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';

export const valuesOf = ({ values = [] }: GivenAnswer): string[] =>
  values.filter((value) => value !== '');

function valueProblem(
  { kind, choices }: Question,
  values: string[],
  field: string,
): Problem | null {
  const [first = '', second] = values;
  const longest = kind === 'ShortText' ? LIMITS.shortText : LIMITS.note;
  if (first.length > longest) return problem('TOO_LONG', field, { value: longest });
  const isValid =
    (second === undefined || kind === 'SeveralChoices') &&
    (!hasChoices(kind) || values.every((value) => choices.includes(value))) &&
    (kind !== 'YesOrNo' || first === 'true' || first === 'false') &&
    (kind !== 'Date' || dateInput.safeParse(first).success);
  return isValid ? null : problem('INVALID_VALUE', field);
}

function answerProblem(question: Question, answer: GivenAnswer, index: number): Problem | null {
  const isFile = question.kind === 'File';
  const [values, field] = [valuesOf(answer), `answers.${index}.${isFile ? 'fileId' : 'values'}`];
  if (isFile ? !answer.fileId : values.length === 0) {
    // What was sent in the wrong field must not be dropped without a word.
    if (answer.fileId || values.length > 0) return problem('INVALID_VALUE', field);
    return question.isRequired ? problem('REQUIRED', field) : null;
  }
  return isFile ? null : valueProblem(question, values, field);
}

/** What is wrong with answers to some questions, each on its own field. Only the `changed` ones are judged. */
export function answerProblems(
  questions: readonly Question[],
  given: readonly GivenAnswer[],
  {
    storedKeys = [],
    changed = given,
  }: { storedKeys?: readonly string[]; changed?: readonly GivenAnswer[] } = {},
): Problem[] {
  const wrong = given.flatMap((answer, index) => {
    if (!changed.includes(answer)) return [];
    const question = questions.find(({ key }) => key === answer.key);
    return (
      (question
        ? answerProblem(question, answer, index)
        : problem('FORM_CHANGED', null, { key: answer.key })) ?? []
    );
  });
  const covered = new Set([...storedKeys, ...given.map(({ key }) => key)]);
  const missing = questions.filter(({ key, isRequired }) => isRequired && !covered.has(key));
  return [...wrong, ...missing.map(({ key }) => problem('REQUIRED', 'answers', { key }))];
}
