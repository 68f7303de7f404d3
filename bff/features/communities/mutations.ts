import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { bulkMutation } from '#bff/platform/schema/bulk.ts';
import { commandMutation, itsId } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { communityEndpoints as endpoints } from '#domain/communities/contract.ts';
import {
  invitationEndpoints,
  invitationsSentSchema,
} from '#domain/communities/invitation-contract.ts';
import { memberExportEndpoint } from '#domain/communities/member-list.ts';
import { membershipEndpoints } from '#domain/communities/membership-contract.ts';
import { downloadSchema } from '#domain/spreadsheets/contract.ts';
import { Community, Invitation, Membership } from './refs.ts';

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
commandMutation('communityMute', { endpoint: endpoints.mute, returns });
commandMutation('membershipsExport', {
  endpoint: memberExportEndpoint,
  returns: { download: { ref: valueType(downloadSchema) } },
});

commandMutation('invitationsSend', {
  endpoint: invitationEndpoints.send,
  returns: { outcome: { ref: valueType(invitationsSentSchema) } },
});
commandMutation('invitationCreateLink', {
  endpoint: invitationEndpoints.createLink,
  returns: { invitation: Invitation },
});
commandMutation('invitationRevoke', {
  endpoint: invitationEndpoints.revoke,
  returns: { invitation: Invitation },
});
commandMutation('invitationAccept', { endpoint: invitationEndpoints.accept, returns });
commandMutation('invitationDecline', { endpoint: invitationEndpoints.decline });
