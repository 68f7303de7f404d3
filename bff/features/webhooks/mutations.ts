import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation, itsId } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import {
  deliveryEndpoints,
  signingWebhookSchema,
  webhookEndpoints as endpoints,
} from '#domain/webhooks/contract.ts';
import { Webhook, WebhookDelivery } from './refs.ts';

const scopes = rolesThatMay('manageServiceKeys');
const changing = { returns: { webhook: Webhook }, scopes };
const signing = { returns: { signing: { ref: valueType(signingWebhookSchema) } }, scopes };
const sending = { returns: { delivery: WebhookDelivery }, scopes };

commandMutation('webhookCreate', { ...signing, endpoint: endpoints.create });
commandMutation('webhookRenewSecret', { ...signing, endpoint: endpoints.renewSecret });
commandMutation('webhookUpdate', { ...changing, endpoint: endpoints.update });
commandMutation('webhookSwitch', { ...changing, endpoint: endpoints.switch });
commandMutation('webhookDelete', { endpoint: endpoints.delete, deletes: itsId, scopes });
commandMutation('webhookTest', { ...sending, endpoint: endpoints.test });
commandMutation('webhookDeliveryResend', { ...sending, endpoint: deliveryEndpoints.resend });
