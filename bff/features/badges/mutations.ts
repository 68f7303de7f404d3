import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { badgeEndpoints as endpoints } from '#domain/badges/contract.ts';
import { Badge } from './refs.ts';

const returns = { badge: Badge };
const reviewers = rolesThatMay('reviewBadges');

commandMutation('badgeCreate', { endpoint: endpoints.create, returns });
commandMutation('badgeUpdate', { endpoint: endpoints.update, returns });
commandMutation('badgeSubmit', { endpoint: endpoints.submit, returns });
commandMutation('badgeApprove', { endpoint: endpoints.approve, returns, scopes: reviewers });
commandMutation('badgeReject', { endpoint: endpoints.reject, returns, scopes: reviewers });
commandMutation('badgeAmend', { endpoint: endpoints.amend, returns });
commandMutation('badgeApproveAmendment', {
  endpoint: endpoints.approveAmendment,
  returns,
  scopes: reviewers,
});
commandMutation('badgeRejectAmendment', {
  endpoint: endpoints.rejectAmendment,
  returns,
  scopes: reviewers,
});
commandMutation('badgeWithdrawAmendment', { endpoint: endpoints.withdrawAmendment, returns });
