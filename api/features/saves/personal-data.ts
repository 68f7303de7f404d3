import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'saved',
  holdings: {
    activities: {
      table: 'savedActivities',
      by: 'userId',
      key: ['activityId'],
      shows: ['activityId', 'savedAt'],
      names: { activityId: 'activities.title' },
      onErasure: 'delete',
    },
    searches: {
      table: 'savedSearches',
      by: 'userId',
      shows: ['name', 'filter', 'savedAt'],
      onErasure: 'delete',
    },
  },
};
