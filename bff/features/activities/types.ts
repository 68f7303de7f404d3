import { builder } from '#bff/platform/schema/builder.ts';
import { listField, listQuery } from '#bff/platform/schema/connections.ts';
import { lookupQuery } from '#bff/platform/schema/entity.ts';
import { listRelation, relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { inputType } from '#bff/platform/schema/input-types.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { activityEndpoints, quotaSchema } from '#domain/activities/contract.ts';
import { activityFacetsEndpoint, activityFacetsSchema } from '#domain/activities/facets.ts';
import { activityFilter } from '#domain/activities/inputs.ts';
import { Community } from '../communities/refs.ts';
import { Institution } from '../institutions/refs.ts';
import { User } from '../users/refs.ts';
import { Activity } from './refs.ts';

relation(Activity, 'community', {
  to: Community,
  by: (activity) => activity.communityId,
  description: 'The community that hosts it.',
});
relation(Activity, 'provider', {
  to: Institution,
  by: (activity) => activity.providerId,
  description: 'The institution that it belongs to.',
});
listRelation(Activity, 'institutions', {
  to: Institution,
  by: (activity) => activity.institutionIds,
  description: 'The coordinating institutions.',
});
listRelation(Activity, 'eligibleInstitutions', {
  to: Institution,
  by: (activity) => activity.eligibleInstitutionIds,
  description: 'Only their people may apply. Empty for anyone.',
});
relation({ ref: valueType(quotaSchema) }, 'institution', {
  to: Institution,
  by: (quota) => quota.institutionId,
  description: 'Whose places they are.',
});
relation(Activity, 'coordinator', {
  to: User,
  by: (activity) => activity.coordinatorId,
  description: 'The person in charge.',
});
relation(Activity, 'revision', {
  to: Activity,
  by: (activity) => activity.revisionId,
  description: 'What took over from it after its rejection. For organisers and approvers.',
});
listRelation(Activity, 'coOrganisers', {
  to: User,
  by: (activity) => activity.coOrganiserIds,
  description: 'Those named to run it with the coordinator.',
});

viewerCanFields(Activity, {
  manage: 'handle its applicants, co-organisers and institutions',
  edit: 'edit it now',
  submit: 'submit it for approval now',
  revise: 'begin its revision now, by copying it',
  createBadge: 'create its badge now',
  review: 'approve or reject it now',
  amend: 'propose an amendment now',
  reviewAmendment: 'approve or reject its amendment now',
  withdrawAmendment: 'take back its amendment now',
  delete: 'delete it now',
  cancel: 'cancel it now',
  handOver: 'change its coordinator',
  readFeedback: 'read its participants’ feedback now',
  invite: 'invite people to it now, if there is room',
  viewJoinLinks: 'have the joining links of its meetings',
  planMeetings: 'change its timetable now',
  announce: 'write to its participants now',
  score: 'read and score its applications',
  apply: 'apply to it now',
});

lookupQuery('activity', Activity);
listQuery('activities', { of: Activity, endpoint: activityEndpoints.list });
builder.queryField('activityFacets', (t) =>
  t.field({
    type: valueType(activityFacetsSchema),
    nullable: true,
    description: activityFacetsEndpoint.summary,
    authScopes: { public: true },
    args: {
      filter: t.arg({ type: inputType(activityFilter), description: 'As for `activities`.' }),
    },
    resolve: (_, { filter }, ctx) =>
      ctx.api(activityFacetsEndpoint, { ...(filter as object | null) }),
  }),
);
listField(Community, 'activities', { of: Activity, endpoint: activityEndpoints.listByCommunities });
listField(Institution, 'activities', { of: Activity, endpoint: activityEndpoints.listByProviders });
