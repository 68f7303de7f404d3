import { translator } from '#api/platform/i18n.ts';
import { labelOf } from '#api/platform/spreadsheets/labels.ts';
import type { WrittenRow } from '#api/platform/spreadsheets/write-csv.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { ACTIVITY_READERS, type ActivityColumn } from './columns.ts';

/** Every column, with one row that shows how dates, numbers, choices and lists are written. */
export function catalogueTemplate(language: UiLanguage): WrittenRow[] {
  const example: Partial<Record<ActivityColumn, string | number>> = {
    externalId: 'EXAMPLE-1',
    title: translator('spreadsheets', language)('exampleTitle'),
    offerType: labelOf(language, 'offerType', 'Workshop'),
    sdgs: `${labelOf(language, 'sdg', 'QualityEducation')} | ${labelOf(language, 'sdg', 'ClimateAction')}`,
    participationMode: labelOf(language, 'participationMode', 'Remote'),
    offerStartDate: '15/02/2030',
    offerEndDate: '20/03/2030',
    periodStartDate: '19/04/2030',
    periodEndDate: '23/04/2030',
    startTime: '09:30',
    endTime: '16:00',
    maximumEnrollments: 24,
    applicationFlow: labelOf(language, 'applicationFlow', 'OwnerApproval'),
    languages: labelOf(language, 'language', 'English'),
    ectsCredits: 2.5,
    eqfLevel: 6,
  };
  const columns = Object.keys(ACTIVITY_READERS) as ActivityColumn[];
  return [
    columns.map((column) => labelOf(language, 'activityField', column)),
    columns.map((column) => example[column] ?? null),
  ];
}
