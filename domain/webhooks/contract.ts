import { z } from 'zod';
import { batchEndpoint, commandEndpoint, nothing } from '../platform/endpoint.ts';
import {
  enumOf,
  id,
  idOf,
  instant,
  line,
  url,
  version,
  versionedInput,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { OUTGOING_FAULTS } from '../platform/outgoing.ts';
import { listEndpoint } from '../platform/paging.ts';
import { failsWith } from '../platform/validation.ts';
import { DELIVERY_STATUSES, OFF_REASONS, WEBHOOK_KINDS } from './vocabulary.ts';

const kind = enumOf(
  'WebhookKind',
  WEBHOOK_KINDS,
  'A kind of entity whose changes are sent. Erasure is that of an account.',
);
const deliveryStatus = enumOf(
  'WebhookDeliveryStatus',
  DELIVERY_STATUSES,
  'Pending: it will be tried, or tried again. Failed: no attempt is left.',
);

export const webhookSchema = z
  .object({
    id,
    version,
    url: url.describe('Where changes are sent.'),
    kinds: z.array(kind).describe('Which changes are sent.'),
    failingSince: instant.nullable().describe('The first failure since the last success.'),
    offReason: enumOf(
      'WebhookOffReason',
      OFF_REASONS,
      'KeptFailing: nothing got through for three days. Gone: the receiver answered 410. Restored: the data came from a backup.',
    )
      .nullable()
      .describe('Why it is switched off. Null while it is on.'),
    serviceKeyId: id.describe('The key whose changes it is told.'),
  })
  .meta({ id: 'Webhook', description: 'Where a service key’s changes are sent. Admins see it.' });
export type Webhook = z.infer<typeof webhookSchema>;

export const deliverySchema = z
  .object({
    id,
    type: z.string().describe('What happened, as in the change feed, or `webhook.test`.'),
    body: z.string().describe('The JSON that is sent.'),
    status: deliveryStatus.describe('How it stands.'),
    attempts: z.int().describe('How often it has been sent.'),
    createdAt: instant.describe('When it was queued.'),
    attemptedAt: instant.nullable().describe('When it was last sent.'),
    dueAt: instant.nullable().describe('When it is next sent, while it is pending.'),
    responseStatus: z.int().nullable().describe('The HTTP status of the last answer.'),
    fault: enumOf('OutgoingFault', OUTGOING_FAULTS, 'Why a call got no answer that counts.')
      .nullable()
      .describe('Why the last attempt has no status.'),
  })
  .meta({
    id: 'WebhookDelivery',
    description: 'One message to a webhook. Its id is `webhook-id`.',
  });
export type WebhookDelivery = z.infer<typeof deliverySchema>;

export const signingWebhookSchema = z
  .object({
    webhook: webhookSchema.describe('The webhook.'),
    secret: z.string().describe('What its receiver verifies with. It cannot be shown again.'),
  })
  .meta({ id: 'SigningWebhook', description: 'A webhook, with its new secret.' });
export type SigningWebhook = z.infer<typeof signingWebhookSchema>;

/** Plain HTTP serves only a receiver on the same machine. */
function isSecure(text: string): boolean {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return false;
  const { protocol, hostname, username, password } = new URL(text);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return (protocol === 'https:' || isLoopback) && !username && !password;
}

export const webhookFields = z.object({
  url: line(LIMITS.link)
    .min(1, { abort: true })
    .refine(isSecure, failsWith('HTTPS_NEEDED'))
    .describe('An HTTPS address that takes a POST.'),
  kinds: z.array(kind).min(1).max(WEBHOOK_KINDS.length).describe('Which changes to send.'),
});
export const webhookCreateInput = webhookFields.extend({
  serviceKeyId: idOf('ServiceKey').describe('The key whose changes to send. It has one webhook.'),
});
const versioned = versionedInput('Webhook');
export const webhookUpdateInput = webhookFields.partial().extend(versioned.shape);

const command = { access: 'signedIn', input: versioned, output: webhookSchema } as const;

export const webhookEndpoints = {
  getByIds: batchEndpoint('Webhooks', webhookSchema),
  create: commandEndpoint({
    ...command,
    path: '/api/Webhooks/Create',
    summary: 'Sends a key’s changes to an address from now on, and shows the signing secret once.',
    input: webhookCreateInput,
    output: signingWebhookSchema,
  }),
  update: commandEndpoint({
    ...command,
    path: '/api/Webhooks/Update',
    summary: 'Changes a webhook’s address or kinds. What is pending goes to the new address.',
    input: webhookUpdateInput,
  }),
  switch: commandEndpoint({
    ...command,
    path: '/api/Webhooks/Switch',
    summary: 'Switches a webhook off, or on again, which sends everything that it has missed.',
    input: versioned.extend({ isOn: z.boolean().describe('Whether it sends.') }),
  }),
  renewSecret: commandEndpoint({
    ...command,
    path: '/api/Webhooks/RenewSecret',
    summary: 'Gives a webhook a new secret. For a day, messages are signed with the last one too.',
    output: signingWebhookSchema,
  }),
  delete: commandEndpoint({
    ...command,
    path: '/api/Webhooks/Delete',
    summary: 'Deletes a webhook, with its deliveries.',
    output: nothing,
  }),
  test: commandEndpoint({
    ...command,
    path: '/api/Webhooks/Test',
    summary: 'Sends a `webhook.test` message once, now, and answers with what became of it.',
    input: z.object({ id: idOf('Webhook').describe('The webhook.') }),
    output: deliverySchema,
  }),
};

export const deliveryEndpoints = {
  getByIds: batchEndpoint('WebhookDeliveries', deliverySchema),
  list: listEndpoint({
    path: '/api/WebhookDeliveries/List',
    summary: 'The messages to webhooks, for an Admin.',
    access: 'signedIn',
    filter: z
      .object({
        serviceKeyId: idOf('ServiceKey').optional().describe('To this key’s webhook.'),
        status: deliveryStatus.optional().describe('In this state.'),
      })
      .meta({ id: 'WebhookDeliveryFilter', description: 'Narrows a list of deliveries.' }),
    sortField: enumOf(
      'WebhookDeliverySortField',
      ['CreationDate'],
      'What deliveries are sorted by.',
    ).default('CreationDate'),
    node: deliverySchema,
  }),
  resend: commandEndpoint({
    path: '/api/WebhookDeliveries/Resend',
    summary: 'Sends a message again now, under the same id, and answers with what became of it.',
    access: 'signedIn',
    input: z.object({ id: idOf('WebhookDelivery').describe('The delivery.') }),
    output: deliverySchema,
  }),
};
