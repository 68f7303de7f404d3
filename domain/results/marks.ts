import { type Problem, problem } from '../platform/errors.ts';

/** A range of numbers, or a list of names. With neither, no marks are given. */
export interface Scale {
  lowest: number | null;
  highest: number | null;
  names: readonly string[];
}

export interface Outcome {
  isPassed: boolean;
  mark: string | null;
  credits: number;
}

/** As `1–10` or `A, B, C`. */
export function describeScale({ lowest, highest, names }: Scale): string | null {
  return lowest === null ? names.join(', ') || null : `${lowest}–${highest}`;
}

/** Punctuation counts, since A+ is not A, but the kind of dash does not. */
export const markKey = (mark: string): string =>
  mark
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s/g, '');

const NUMBER = /^([+-]?\d+(?:\.\d{1,2}0*)?|[+-]?\d(?:\.\d+)?e[+-]?\d+)(?:\/([\d.]+))?$/;

/** The mark as the scale spells it, or null if it is not on it. A number may be `8,5` or `8.5/10`. */
export function markOn({ lowest, highest, names }: Scale, typed: string): string | null {
  const key = markKey(typed);
  if (lowest === null || highest === null)
    return names.find((name) => markKey(name) === key) ?? null;
  const [, digits, outOf = highest] = NUMBER.exec(key.replaceAll(',', '.')) ?? [];
  const value = Number(digits);
  const isOnScale = value >= lowest && value <= highest && Number(value.toFixed(2)) === value;
  return isOnScale && Number(outOf) === highest ? String(value) : null;
}

/** What was typed as a result to store, or what is wrong with it. A pass earns all the credits unless it says less. */
export function judgeOutcome(
  typed: { isPassed: boolean; mark?: string | null; credits?: number | null },
  scale: Scale,
  available: number,
): Outcome | [Problem, ...Problem[]] {
  const { isPassed } = typed;
  const mark = typed.mark ? markOn(scale, typed.mark) : null;
  const credits = typed.credits ?? (isPassed ? available : 0);
  const problems: Problem[] = [];
  if (typed.mark && mark === null) {
    const params = { value: typed.mark, scale: describeScale(scale) ?? '' };
    problems.push(problem(params.scale ? 'MARK_OFF_SCALE' : 'NO_MARK_SCALE', 'mark', params));
  }
  if (credits < 0) problems.push(problem('TOO_SMALL', 'credits', { value: 0 }));
  else if (!isPassed && credits > 0) problems.push(problem('CREDITS_WITHOUT_PASS', 'credits'));
  else if (credits > available)
    problems.push(problem('TOO_MANY_CREDITS', 'credits', { value: available }));
  const [first, ...others] = problems;
  return first ? [first, ...others] : { isPassed, mark, credits };
}

export const isSameOutcome = (one: Outcome, other?: Outcome | null): boolean =>
  one.isPassed === other?.isPassed && one.mark === other.mark && one.credits === other.credits;
