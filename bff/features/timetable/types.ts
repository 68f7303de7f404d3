import { listField } from '#bff/platform/schema/connections.ts';
import { relation } from '#bff/platform/schema/fields.ts';
import { timetableEndpoints } from '#domain/timetable/contract.ts';
import { Activity } from '../activities/refs.ts';
import { Meeting } from './refs.ts';

relation(Meeting, 'activity', {
  to: Activity,
  by: ({ activityId }) => activityId,
  description: 'The activity that it is part of.',
});

listField(Activity, 'meetings', { of: Meeting, endpoint: timetableEndpoints.listByActivities });
