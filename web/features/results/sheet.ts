import { z } from 'zod';
import { line } from '#domain/platform/fields.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { Outcome, Scale } from '#domain/results/marks.ts';

export interface Sheet {
  activityId: string;
  version: number;
  scale: Scale;
  /** The activity's credits. */
  available: number;
}

export const VERDICTS = ['Passed', 'Failed'] as const;
export const verdictOf = (isPassed: boolean): (typeof VERDICTS)[number] =>
  isPassed ? 'Passed' : 'Failed';

/** A result as it is typed. */
export type Cells = Record<keyof Outcome, string>;

export function toCells(
  result?: { isPassed: boolean; mark?: string | null; credits: number } | null,
): Cells {
  return {
    isPassed: result ? verdictOf(result.isPassed) : '',
    mark: result?.mark ?? '',
    credits: result?.isPassed ? String(result.credits) : '',
  };
}

export function fromCells({ isPassed, mark, credits }: Cells): object {
  return {
    isPassed: isPassed ? isPassed === 'Passed' : null,
    mark,
    credits: credits.trim() ? Number(credits.replace(',', '.')) : null,
  };
}

/** Only what could not be sent. The server knows the scale and the credits. */
export const cellsSchema = z.object({
  mark: line(LIMITS.results.mark),
  credits: line(LIMITS.results.mark).refine((text) => /^(\d+([.,]\d*)?|[.,]\d+)?$/.test(text)),
});
