import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { activityEndpoints as endpoints } from '#domain/activities/contract.ts';
import { Activity } from './refs.ts';

const returns = { activity: Activity };
const reviewers = { siteAction: 'reviewActivities' } as const;

commandMutation('activityCreate', {
  endpoint: endpoints.create,
  returns,
  scopes: { siteAction: 'createActivities' },
});
commandMutation('activityUpdate', { endpoint: endpoints.update, returns });
commandMutation('activitySubmit', { endpoint: endpoints.submit, returns });
commandMutation('activityApprove', { endpoint: endpoints.approve, returns, scopes: reviewers });
commandMutation('activityReject', { endpoint: endpoints.reject, returns, scopes: reviewers });
