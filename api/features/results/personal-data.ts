import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'results',
  holdings: {
    results: {
      table: 'results',
      by: 'applicantId',
      key: ['enrollmentId'],
      shows: ['enrollmentId', 'isPassed', 'mark', 'credits', 'releasedAt', 'particulars'],
      showsOnlyWith: 'releasedAt',
      onErasure: 'delete',
    },
    corrections: {
      table: 'resultCorrections',
      by: 'applicantId',
      key: ['enrollmentId', 'version'],
      // oxfmt-ignore
      shows: [
        'enrollmentId', 'isPassed', 'mark', 'credits', 'recognisedCredits', 'reason', 'correctedAt',
      ],
      onErasure: 'delete',
    },
    recognitions: {
      table: 'recognitions',
      by: 'applicantId',
      key: ['enrollmentId'],
      shows: ['enrollmentId', 'credits', 'reason', 'decidedAt'],
      onErasure: 'delete',
    },
  },
};
