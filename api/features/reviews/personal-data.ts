import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

/** The scores that someone was given go with their application. */
export const personalData: PersonalData = {
  name: 'reviews',
  holdings: {
    committees: {
      table: 'reviewers',
      by: 'userId',
      key: ['activityId'],
      shows: ['activityId'],
      names: { activityId: 'activities.title' },
      onErasure: 'delete',
    },
    scoresGiven: {
      table: 'scores',
      by: 'reviewerId',
      shows: ['enrollmentId', 'marks', 'comment', 'scoredAt'],
      onErasure: 'delete',
    },
  },
};
