import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { notificationEndpoints as endpoints } from '#domain/notifications/contract.ts';
import './subscription.ts';

commandMutation('notificationsMark', { endpoint: endpoints.mark });
commandMutation('mailPreferencesSet', { endpoint: endpoints.setPreferences });
commandMutation('mailUnsubscribe', { endpoint: endpoints.unsubscribe });
commandMutation('mailRetry', { endpoint: endpoints.retry, scopes: rolesThatMay('setUp') });
