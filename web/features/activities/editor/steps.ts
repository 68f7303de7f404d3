import type { FieldValues } from 'react-hook-form';
import type { ActivityValues } from './values.ts';

type Field = keyof ActivityValues | 'providerId';

/** The fields of each step. */
// oxfmt-ignore
export const STEP_FIELDS = {
  what: [
    'offerType', 'communityId', 'title', 'shortDescription', 'description', 'sdgs', 'offerFields',
    'keywords', 'thumbnailImageId', 'additionalImageId',
  ],
  whenAndWhere: [
    'periodStartDate', 'periodEndDate', 'startTime', 'endTime', 'timeZone', 'participationMode',
    'location', 'languages', 'providerId', 'institutionIds',
  ],
  applying: [
    'offerStartDate', 'offerEndDate', 'maximumEnrollments', 'applicationFlow', 'offerHours',
    'targetUsers', 'enrollmentConditions', 'joinEmailBodyOverride', 'asksReason',
  ],
  selection: ['eligibleInstitutionIds', 'eligibleStudyLevels', 'needsHomeConfirmation', 'questions'],
  learning: ['learningOutcomes', 'ectsCredits', 'eqfLevel'],
  finish: ['notifyCentralCommunication', 'externalId'],
} satisfies Record<string, Field[]>;

/** People just come to these, so a new one starts without selection, credits or a reason to give. */
export const isDropIn = (offerType: unknown): boolean =>
  offerType === 'Talk' || offerType === 'SocialEvent';

export function hasDepth(values: FieldValues): boolean {
  return [...STEP_FIELDS.selection, ...STEP_FIELDS.learning].some((field) =>
    [values[field]].flat().some(Boolean),
  );
}
