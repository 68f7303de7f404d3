import { labelReader, labelsOf } from '#api/platform/spreadsheets/labels.ts';
import { OFFER_FIELDS } from '#domain/activities/offer-fields.ts';
import {
  ACTIVITY_LANGUAGES,
  APPLICATION_FLOWS,
  OFFER_TYPES,
  PARTICIPATION_MODES,
  TARGET_USERS,
} from '#domain/activities/vocabulary.ts';
import { sdgNumber, SDGS } from '#domain/sdgs/vocabulary.ts';
import {
  type CellReader,
  listReader,
  readFlag,
  readLine,
  readNumber,
  readWords,
  textOf,
} from '#domain/spreadsheets/cells.ts';
import type { Columns } from '#domain/spreadsheets/columns.ts';
import { readDate, readTime } from '#domain/spreadsheets/dates.ts';

const readGoal = labelReader('sdg', SDGS, (sdg) =>
  ['', 'SDG', 'ODD', 'Goal'].map((prefix) => `${prefix} ${sdgNumber(sdg)}`),
);

/** In the template's order. Each is a field of a draft, and also goes by its label in the form. */
export const ACTIVITY_READERS = {
  externalId: readLine,
  title: readLine,
  shortDescription: textOf,
  description: textOf,
  offerType: labelReader('offerType', OFFER_TYPES),
  sdgs: listReader(readGoal),
  participationMode: labelReader('participationMode', PARTICIPATION_MODES),
  location: readLine,
  offerStartDate: readDate,
  offerEndDate: readDate,
  periodStartDate: readDate,
  periodEndDate: readDate,
  startTime: readTime,
  endTime: readTime,
  timeZone: textOf,
  maximumEnrollments: readNumber,
  applicationFlow: labelReader('applicationFlow', APPLICATION_FLOWS),
  offerHours: readNumber,
  languages: listReader(labelReader('language', ACTIVITY_LANGUAGES)),
  targetUsers: listReader(labelReader('targetUser', TARGET_USERS)),
  offerFields: listReader(labelReader('offerField', OFFER_FIELDS)),
  keywords: readWords,
  ectsCredits: readNumber,
  eqfLevel: readNumber,
  enrollmentConditions: textOf,
  learningOutcomes: textOf,
  joinEmailBodyOverride: textOf,
  notifyCentralCommunication: readFlag,
} satisfies Record<string, CellReader>;

export type ActivityColumn = keyof typeof ACTIVITY_READERS;

export const ACTIVITY_COLUMNS: Columns = Object.fromEntries(
  Object.entries(ACTIVITY_READERS).map(([key, read]) => [
    key,
    { read, labels: labelsOf('activityField', key as ActivityColumn), isRequired: key === 'title' },
  ]),
);
