import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'calendar',
  holdings: {
    // That a feed exists is all there is to show: its address is a secret.
    feeds: {
      table: 'calendarFeeds',
      by: 'userId',
      key: ['userId'],
      shows: ['userId'],
      onErasure: 'delete',
    },
  },
};
