import type { OfferType } from '../activities/vocabulary.ts';

// oxfmt-ignore
export const MEASURES = [
  'applications', 'participants', 'mobilities', 'completions', 'creditsEarned', 'creditsRecognised',
] as const;
export type Measure = (typeof MEASURES)[number];

export const DIMENSIONS = ['Period', 'Type', 'Mobility', 'StudyLevel', 'Field', 'Goal'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** The vocabulary that names each breakdown's rows. */
export const DIMENSION_VOCABULARIES = {
  Type: 'offerType',
  Mobility: 'mobility',
  StudyLevel: 'studyLevel',
  Field: 'offerField',
  Goal: 'sdg',
} as const satisfies Partial<Record<Dimension, string>>;

export type Mobility = 'Physical' | 'Virtual' | 'Blended' | 'NotMobile';

/** A seat at one of these is never a mobility. */
export const AUDIENCE_TYPES: readonly OfferType[] = ['Talk', 'Conference', 'SocialEvent'];
