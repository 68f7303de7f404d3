import { listQuery } from '#bff/platform/schema/connections.ts';
import { defineEntity } from '#bff/platform/schema/entity.ts';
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
