import { defineEntity } from '#bff/platform/schema/entity.ts';
import { deliveryEndpoints, webhookEndpoints } from '#domain/webhooks/contract.ts';

export const Webhook = defineEntity('Webhook', webhookEndpoints.getByIds);
export const WebhookDelivery = defineEntity('WebhookDelivery', deliveryEndpoints.getByIds);
