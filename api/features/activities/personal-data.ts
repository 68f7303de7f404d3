import type { PersonalData } from '#api/platform/personal-data/hooks.ts';
import { findRunningCoordinatedBy } from './queries/read.ts';
import { lockActivitiesInvolving } from './queries/write.ts';

export const personalData: PersonalData = {
  name: 'activities',
  holdings: {
    created: {
      table: 'activities',
      by: 'creatorId',
      shows: ['id', 'title', 'status', 'createdAt'],
      onErasure: 'keep',
    },
    coordinated: {
      table: 'activities',
      by: 'coordinatorId',
      shows: ['id', 'title', 'status'],
      onErasure: 'keep',
    },
    coOrganised: {
      table: 'coOrganisers',
      by: 'userId',
      key: ['activityId'],
      shows: ['activityId'],
      names: { activityId: 'activities.title' },
      onErasure: 'delete',
    },
  },
  lock: lockActivitiesInvolving,
  async blockers(ctx, userId) {
    const running = await findRunningCoordinatedBy(ctx, userId);
    return running.map(({ id, title }) => ({ duty: 'Coordinator', itemId: id, title }));
  },
};
