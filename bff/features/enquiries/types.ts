import { listQuery } from '#bff/platform/schema/connections.ts';
import { relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { enquiryEndpoints } from '#domain/enquiries/contract.ts';
import { Activity } from '../activities/refs.ts';
import { User } from '../users/refs.ts';
import { Enquiry } from './refs.ts';

relation(Enquiry, 'activity', {
  to: Activity,
  by: ({ activityId }) => activityId,
  description: 'What it is about.',
});
relation(Enquiry, 'asker', { to: User, by: ({ askerId }) => askerId, description: 'Who asked.' });
viewerCanFields(Enquiry, { answer: 'answer it now' });
viewerCanFields(Activity, { enquire: 'ask its organisers a question' });

listQuery('enquiries', { of: Enquiry, endpoint: enquiryEndpoints.list });
