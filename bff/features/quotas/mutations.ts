import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { quotaEndpoints as endpoints } from '#domain/quotas/contract.ts';
import { Activity } from '../activities/refs.ts';

const returns = { activity: Activity };

commandMutation('activitySetQuotas', { endpoint: endpoints.set, returns });
commandMutation('activityReleaseQuotas', { endpoint: endpoints.release, returns });
