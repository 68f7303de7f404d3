import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import { deliveryEndpoints, webhookEndpoints as endpoints } from '#domain/webhooks/contract.ts';
import { resendDelivery, testWebhook } from './by-hand.ts';
import {
  createWebhook,
  deleteWebhook,
  renewSecret,
  switchWebhook,
  updateWebhook,
} from './management.ts';
import { deleteOldDeliveries, findDeliveries, listDeliveries } from './queries/deliveries.ts';
import { findWebhooks } from './queries/webhooks.ts';
import { webhookSending } from './sending.ts';

/** Whoever chooses the address gets all that the key may read. */
const dangerous = { needsFreshProof: true };

export const webhooks: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findWebhooks(ctx, ids)),
    route(endpoints.create, createWebhook, dangerous),
    route(endpoints.update, updateWebhook, dangerous),
    route(endpoints.switch, switchWebhook),
    route(endpoints.renewSecret, renewSecret, dangerous),
    route(endpoints.delete, deleteWebhook),
    route(endpoints.test, testWebhook, { ownTransaction: true }),
    route(deliveryEndpoints.getByIds, (ctx, { ids }) => findDeliveries(ctx, ids)),
    route(deliveryEndpoints.list, listDeliveries),
    route(deliveryEndpoints.resend, resendDelivery, { ownTransaction: true }),
  ],
  secrets: [{ table: 'webhooks', column: 'secrets' }],
  sweeps: [
    webhookSending,
    expiry('webhook deliveries', RETENTION.webhookDelivery, deleteOldDeliveries),
  ],
};
