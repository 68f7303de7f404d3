import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';

export const PROGRAMME = {
  title: 'Rivers in the City: a Blended Intensive Programme',
  communityId: GLOBAL_COMMUNITY_ID,
  offerType: 'ErasmusCourse',
  shortDescription:
    'Four online evenings and a field week, for two students from each of five universities.',
  description:
    'Teams from five universities survey one urban river, and present **a plan for its banks** to the city.',
  enrollmentConditions:
    'You need English at B2, and your own university must confirm your application.',
  sdgs: ['CleanWaterAndSanitation', 'SustainableCitiesAndCommunities'],
  keywords: ['Erasmus+', 'rivers'],
  languages: ['English'],
  participationMode: 'Hybrid',
  location: 'Online, and on the river',
  ectsCredits: 3,
  maximumEnrollments: 10,
  applicationFlow: 'MutualApproval',
  needsHomeConfirmation: true,
  asksReason: false,
  eligibleStudyLevels: ['Bachelor', 'Master'],
  questions: [
    {
      key: 'motivation',
      kind: 'LongText',
      label: 'Why do you want to take part?',
      isRequired: true,
    },
    {
      key: 'languageLevel',
      kind: 'OneChoice',
      label: 'Your level of English',
      choices: ['B1', 'B2', 'C1', 'C2'],
      isRequired: true,
    },
    { key: 'cv', kind: 'File', label: 'Your CV', help: 'Two pages are enough.' },
    {
      key: 'swims',
      kind: 'YesOrNo',
      label: 'Can you swim?',
      help: 'It decides only which team you join.',
      isSensitive: true,
    },
    {
      key: 'diet',
      kind: 'ShortText',
      label: 'Is there anything that you do not eat?',
      stage: 'PlaceConfirmed',
      isSensitive: true,
    },
  ],
};

export const CRITERIA = [
  { name: 'Motivation', weight: 2 },
  { name: 'Fit with their studies', weight: 1 },
];
