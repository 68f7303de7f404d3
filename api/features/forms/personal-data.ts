import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'answers',
  holdings: {
    answers: {
      table: 'answers',
      by: 'applicantId',
      key: ['enrollmentId', 'key'],
      shows: ['enrollmentId', 'question', 'entries', 'fileId'],
      onErasure: 'delete',
    },
    drafts: {
      table: 'applicationDrafts',
      by: 'applicantId',
      key: ['activityId'],
      shows: ['activityId', 'content', 'savedAt'],
      names: { activityId: 'activities.title' },
      onErasure: 'delete',
    },
  },
};
