import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { bulkMutation } from '#bff/platform/schema/bulk.ts';
import { commandMutation, itsId } from '#bff/platform/schema/mutations.ts';
import { communityEndpoints as endpoints } from '#domain/communities/contract.ts';
import { membershipEndpoints } from '#domain/communities/membership-contract.ts';
import { Community, Membership } from './refs.ts';

const returns = { community: Community };
const reviewers = rolesThatMay('reviewCommunities');

commandMutation('communityCreate', {
  endpoint: endpoints.create,
  returns,
  scopes: rolesThatMay('createCommunities'),
});
commandMutation('communityUpdate', { endpoint: endpoints.update, returns });
commandMutation('communitySubmit', { endpoint: endpoints.submit, returns });
commandMutation('communityApprove', { endpoint: endpoints.approve, returns, scopes: reviewers });
commandMutation('communityRequestChanges', {
  endpoint: endpoints.requestChanges,
  returns,
  scopes: reviewers,
});
commandMutation('communityHighlight', { endpoint: endpoints.highlight, returns });
commandMutation('communityDelete', { endpoint: endpoints.delete, deletes: itsId });
commandMutation('communityHandOver', { endpoint: endpoints.handOver });
commandMutation('communityJoin', { endpoint: endpoints.join, returns });
commandMutation('communityLeave', { endpoint: endpoints.leave, returns });
commandMutation('membershipAssignRole', {
  endpoint: membershipEndpoints.assignRole,
  returns: { membership: Membership },
});
bulkMutation('membershipsDecide', { of: Membership, endpoint: membershipEndpoints.decide });
