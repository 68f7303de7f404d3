import { translator } from '#api/platform/i18n.ts';
import type { WrittenRow } from '#api/platform/spreadsheets/write-csv.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import type { Outcome } from '#domain/results/marks.ts';

/** For `RESULT_COLUMNS`. A mark that is a number is written as one, so that it can be summed. */
export function resultCells(result: Outcome | undefined, language: UiLanguage): WrittenRow {
  if (!result) return [null, null, null];
  const { isPassed, mark, credits } = result;
  const verdict = translator('spreadsheets', language)(isPassed ? 'passed' : 'failed');
  return [verdict, String(Number(mark)) === mark ? Number(mark) : mark, credits];
}
