import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { listQuery } from '#bff/platform/schema/connections.ts';
import { relation } from '#bff/platform/schema/fields.ts';
import { deliveryEndpoints } from '#domain/webhooks/contract.ts';
import { ServiceKey } from '../service-keys/refs.ts';
import { Webhook, WebhookDelivery } from './refs.ts';

relation(ServiceKey, 'webhook', {
  to: Webhook,
  by: (key) => key.webhookId,
  description: 'Where its changes are sent, if anywhere.',
});
relation(Webhook, 'serviceKey', {
  to: ServiceKey,
  by: (webhook) => webhook.serviceKeyId,
  description: 'The key whose changes it is told.',
});

listQuery('webhookDeliveries', {
  of: WebhookDelivery,
  endpoint: deliveryEndpoints.list,
  scopes: rolesThatMay('manageServiceKeys'),
});
