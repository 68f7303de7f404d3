import { enumOf } from '../platform/fields.ts';
import { OFFER_FIELDS } from './offer-fields.ts';
import {
  ACTIVITY_LANGUAGES,
  ACTIVITY_STATUSES,
  APPLICATION_FLOWS,
  OFFER_TYPES,
  PARTICIPATION_MODES,
  TARGET_USERS,
} from './vocabulary.ts';

export const activityStatus = enumOf(
  'ActivityStatus',
  ACTIVITY_STATUSES,
  'How far an activity is in its approval.',
);
export const offerType = enumOf('OfferType', OFFER_TYPES, 'A kind of activity.');
export const targetUser = enumOf(
  'TargetUser',
  TARGET_USERS,
  'A group that an activity is meant for.',
);
export const participationMode = enumOf(
  'ParticipationMode',
  PARTICIPATION_MODES,
  'How people attend.',
);
export const offerField = enumOf(
  'OfferField',
  OFFER_FIELDS,
  'An OECD field of science, or Finance.',
);
export const activityLanguage = enumOf(
  'ActivityLanguage',
  ACTIVITY_LANGUAGES,
  'A language that an activity is held in.',
);
export const applicationFlow = enumOf(
  'ApplicationFlow',
  APPLICATION_FLOWS,
  'AutoEnrollment enrolls at once. OwnerApproval waits for an organiser. MutualApproval also waits for the applicant to confirm.',
);
