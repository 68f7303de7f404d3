import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'attendance',
  holdings: {
    checkIns: {
      table: 'checkIns',
      by: 'applicantId',
      shows: ['activityId', 'meetingId', 'method', 'checkedInAt'],
      names: { activityId: 'activities.title', meetingId: 'meetings.title' },
      onErasure: 'delete',
    },
    doorsKept: {
      table: 'doorHelpers',
      by: 'userId',
      key: ['activityId'],
      shows: ['activityId'],
      names: { activityId: 'activities.title' },
      onErasure: 'delete',
    },
  },
};
