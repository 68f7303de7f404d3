import { listField } from '#bff/platform/schema/connections.ts';
import { relation } from '#bff/platform/schema/fields.ts';
import { announcementEndpoints } from '#domain/announcements/contract.ts';
import { Activity } from '../activities/refs.ts';
import { User } from '../users/refs.ts';
import { Announcement } from './refs.ts';

relation(Announcement, 'activity', {
  to: Activity,
  by: ({ activityId }) => activityId,
  description: 'The activity that it is about.',
});
relation(Announcement, 'author', {
  to: User,
  by: ({ authorId }) => authorId,
  description: 'Who wrote it.',
});

listField(Activity, 'announcements', {
  of: Announcement,
  endpoint: announcementEndpoints.listByActivities,
});
