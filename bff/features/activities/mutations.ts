import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation, itsId } from '#bff/platform/schema/mutations.ts';
import { activityAmendmentEndpoints as amending } from '#domain/activities/amending.ts';
import { activityEndpoints as endpoints } from '#domain/activities/contract.ts';
import { organisingEndpoints as organising } from '#domain/activities/organising.ts';
import { Activity } from './refs.ts';

const returns = { activity: Activity };
const reviewers = rolesThatMay('reviewActivities');

commandMutation('activityCreate', {
  endpoint: endpoints.create,
  returns,
  scopes: { siteAction: 'createActivities' },
});
commandMutation('activityUpsertDraft', {
  endpoint: endpoints.upsertDraft,
  returns,
  scopes: { siteAction: 'writeExternalDrafts' },
});
commandMutation('activityUpdate', { endpoint: endpoints.update, returns });
commandMutation('activitySubmit', { endpoint: endpoints.submit, returns });
commandMutation('activityApprove', { endpoint: endpoints.approve, returns, scopes: reviewers });
commandMutation('activityReject', { endpoint: endpoints.reject, returns, scopes: reviewers });

commandMutation('activityAmend', { endpoint: amending.propose, returns });
commandMutation('activityApproveAmendment', {
  endpoint: amending.approve,
  returns,
  scopes: reviewers,
});
commandMutation('activityRejectAmendment', {
  endpoint: amending.reject,
  returns,
  scopes: reviewers,
});
commandMutation('activityWithdrawAmendment', { endpoint: amending.withdraw, returns });

commandMutation('activityCopy', { endpoint: organising.copy, returns });
commandMutation('activityDelete', { endpoint: organising.delete, deletes: itsId });
commandMutation('activityCancel', { endpoint: organising.cancel, returns });
commandMutation('activityHandOver', { endpoint: organising.handOver, returns });
commandMutation('activityAddCoOrganiser', { endpoint: organising.addCoOrganiser, returns });
commandMutation('activityRemoveCoOrganiser', { endpoint: organising.removeCoOrganiser, returns });
commandMutation('activitySetInstitutions', { endpoint: organising.setInstitutions, returns });
