import { listQuery } from '#bff/platform/schema/connections.ts';
import { lookupQuery } from '#bff/platform/schema/entity.ts';
import { relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { badgeEndpoints } from '#domain/badges/contract.ts';
import { Activity } from '../activities/refs.ts';
import { Badge } from './refs.ts';

relation(Activity, 'badge', {
  to: Badge,
  by: (activity) => activity.badgeId,
  description: 'Its badge, if the caller may see one.',
});
relation(Badge, 'activity', {
  to: Activity,
  by: (badge) => badge.activityId,
  description: 'The activity that awards it.',
});

viewerCanFields(Badge, {
  edit: 'edit it now',
  submit: 'submit it for approval now',
  review: 'approve or return it now',
  amend: 'propose an amendment now',
  reviewAmendment: 'approve or reject its amendment now',
  withdrawAmendment: 'take back its amendment now',
});

lookupQuery('badge', Badge);
listQuery('badges', { of: Badge, endpoint: badgeEndpoints.list });
