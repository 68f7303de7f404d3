import type { FieldValues } from 'react-hook-form';
import { z } from 'zod';
import type { Question } from '#domain/activities/questions.ts';
import type { GivenAnswer } from '#domain/enrollments/inputs.ts';
import { answerProblems } from '#domain/forms/answers.ts';
import type { ShownQuestion } from './question.ts';

/** As a field holds it: one text, or a list where several choices may be made. */
export interface TypedAnswer {
  key: string;
  values: string | readonly string[] | null;
  fileId: string | null;
}

export interface SavedAnswer {
  key: string;
  values: readonly string[];
  file?: { fileId: string; name: string } | null;
}

export function typedAnswers(
  questions: readonly ShownQuestion[],
  saved: readonly SavedAnswer[],
): TypedAnswer[] {
  return questions.map(({ key, kind }) => {
    const { values = [], file } = saved.find((answer) => answer.key === key) ?? {};
    const first = kind === 'File' ? null : (values[0] ?? (kind.endsWith('Text') ? '' : null));
    return {
      key,
      values: kind === 'SeveralChoices' ? values : first,
      fileId: file?.fileId ?? null,
    };
  });
}

function givenAnswers(typed: readonly TypedAnswer[]): GivenAnswer[] {
  return typed.map(({ key, values, fileId }) => ({
    key,
    fileId,
    values: [values ?? []].flat().map((value) => value.trim()),
  }));
}

export const withGivenAnswers = (typed: FieldValues): object => ({
  ...typed,
  answers: givenAnswers(typed.answers as TypedAnswer[]),
});

/** The API's rules for answers, applied to what the fields hold. One that was saved and not changed is not judged again. */
export function answersRule(
  questions: readonly ShownQuestion[],
  kept: readonly TypedAnswer[] = [],
): z.ZodType {
  return z.custom<TypedAnswer[]>().superRefine((typed, context) => {
    const given = givenAnswers(typed);
    const isKept = (answer: TypedAnswer | undefined): boolean =>
      !!(answer?.fileId ?? answer?.values?.length) &&
      kept.some((each) => JSON.stringify(each) === JSON.stringify(answer));
    const changed = given.filter((_, index) => !isKept(typed[index]));
    for (const { code, field, params } of answerProblems(questions as Question[], given, {
      changed,
    }))
      context.addIssue({
        code: 'custom',
        path: field?.split('.').slice(1),
        input: typed,
        params: { code, params },
      });
  });
}
