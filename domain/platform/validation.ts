import type { z } from 'zod';
import {
  type ErrorParams,
  isErrorCode,
  type Problem,
  problem,
  Refusal,
  type UserErrorCode,
} from './errors.ts';

/** A megabyte of bad list entries should not earn a longer answer than the request. */
const MAX_PROBLEMS = 50;

/** Options for a zod `refine` that fails with one of our codes. */
export function failsWith(
  code: UserErrorCode,
  params: ErrorParams = {},
): { params: { code: UserErrorCode; params: ErrorParams } } {
  return { params: { code, params } };
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === '';
}

function toProblem(issue: z.core.$ZodIssue): Problem {
  const field = issue.path.join('.') || null;
  if (isBlank(issue.input)) return problem('REQUIRED', field);
  if (issue.code === 'custom' && isErrorCode(issue.params?.code)) {
    return problem(issue.params.code, field, issue.params.params as ErrorParams);
  }
  if (issue.code === 'too_small') {
    if (issue.origin === 'array') return problem('REQUIRED', field);
    const code = issue.origin === 'string' ? 'TOO_SHORT' : 'TOO_SMALL';
    return problem(code, field, { value: Number(issue.minimum) });
  }
  if (issue.code === 'too_big') {
    const value = Number(issue.maximum);
    if (issue.origin === 'array') return problem('TOO_MANY', field, { value });
    return problem(issue.origin === 'string' ? 'TOO_LONG' : 'TOO_BIG', field, { value });
  }
  return problem('INVALID_VALUE', field);
}

export type Validation<Value> = { ok: true; value: Value } | { ok: false; problems: Problem[] };

/** Checks an input, giving the first problem of each field. Forms and the API share it. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): Validation<z.output<Schema>> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return { ok: true, value: result.data };
  const problems = result.error.issues
    .slice(0, MAX_PROBLEMS)
    .map(toProblem)
    .filter((each, index, all) => all.findIndex(({ field }) => field === each.field) === index);
  return { ok: false, problems };
}

export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = validate(schema, input);
  if (result.ok) return result.value;
  const [first = problem('BAD_REQUEST'), ...others] = result.problems;
  throw new Refusal(first, ...others);
}

/** A REQUIRED problem for each of the fields that a draft has left empty. */
export function missingFields<Draft extends object>(
  draft: Draft,
  fields: readonly (keyof Draft & string)[],
): Problem[] {
  const isEmpty = (value: unknown): boolean =>
    isBlank(value) || (Array.isArray(value) && value.length === 0);
  return fields.filter((field) => isEmpty(draft[field])).map((field) => problem('REQUIRED', field));
}
