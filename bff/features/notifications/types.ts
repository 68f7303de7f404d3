import { listQuery } from '#bff/platform/schema/connections.ts';
import { defineEntity } from '#bff/platform/schema/entity.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import {
  inboxSchema,
  mailFailureSchema,
  mailPreferenceSchema,
  notificationEndpoints as endpoints,
} from '#domain/notifications/contract.ts';
import './subscription.ts';

const Notification = defineEntity('Notification', endpoints.getByIds);

listQuery('notifications', { of: Notification, endpoint: endpoints.list });
valueQuery('inbox', { of: inboxSchema, endpoint: endpoints.getInbox });
valueQuery('mailPreferences', {
  of: mailPreferenceSchema,
  endpoint: endpoints.getPreferences,
  isList: true,
});
valueQuery('mailFailures', {
  of: mailFailureSchema,
  endpoint: endpoints.getFailures,
  isList: true,
});

commandMutation('notificationsMark', { endpoint: endpoints.mark });
commandMutation('mailPreferencesSet', { endpoint: endpoints.setPreferences });
commandMutation('mailUnsubscribe', { endpoint: endpoints.unsubscribe });
commandMutation('mailRetry', { endpoint: endpoints.retry, scopes: { siteAction: 'setUp' } });
