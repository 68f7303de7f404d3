import { translator } from '#api/platform/i18n.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { type Sdg, sdgNumber } from '#domain/sdgs/vocabulary.ts';

/** In order. People keep exported lists and import them later, so a changed heading must stay readable. */
// oxfmt-ignore
export const APPLICANT_COLUMNS = [
  'surname', 'name', 'email', 'institution', 'activity', 'state', 'appliedAt', 'reason', 'notes',
  'organiserNotes', 'file', 'id', 'participated',
] as const;

export const RESULT_COLUMNS = ['isPassed', 'mark', 'credits'] as const;
export type ResultColumn = (typeof RESULT_COLUMNS)[number];

export type ApplicantColumn = (typeof APPLICANT_COLUMNS)[number];

export function headingOf(column: ApplicantColumn | ResultColumn, language: UiLanguage): string {
  return translator('spreadsheets', language)(`headings.${column}`);
}

export function gradeHeadingOf(sdg: Sdg, language: UiLanguage): string {
  return translator('spreadsheets', language)('grade', { number: sdgNumber(sdg) });
}
