import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

/** Answers are nobody's. If one went with its writer, the summary's change would say whose it was. */
export const personalData: PersonalData = {
  name: 'feedback',
  holdings: {
    requests: {
      table: 'feedbackRequests',
      by: 'applicantId',
      key: ['enrollmentId'],
      shows: ['enrollmentId', 'isAnswered'],
      onErasure: 'delete',
    },
  },
};
