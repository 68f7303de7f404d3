import { createHmac, randomBytes } from 'node:crypto';
import type { Context } from '#api/platform/context.ts';
import { after } from '#domain/platform/time.ts';
import { SECRET_OVERLAP_MS } from '#domain/webhooks/vocabulary.ts';
import type { WebhookTable } from './tables.ts';

// The column holds the secret and, after a space, the one before it.

type Stored = Pick<WebhookTable, 'secrets' | 'secretRenewedAt'>;

const PREFIX = 'whsec_';

function secretsInUse({ clock, vault }: Context, { secrets, secretRenewedAt }: Stored): string[] {
  const isOverlapping = clock.now() < after(secretRenewedAt, SECRET_OVERLAP_MS);
  return vault
    .open(secrets)
    .split(' ')
    .slice(0, isOverlapping ? 2 : 1);
}

export function newSecret(ctx: Context, last?: Stored): { secret: string; stored: Stored } {
  const secret = PREFIX + randomBytes(32).toString('base64');
  const kept = last ? secretsInUse(ctx, last).slice(0, 1) : [];
  return {
    secret,
    stored: {
      secrets: ctx.vault.seal([secret, ...kept].join(' ')),
      secretRenewedAt: ctx.clock.now(),
    },
  };
}

/** The headers of Standard Webhooks, for an attempt made now. */
export function signedHeaders(
  ctx: Context,
  webhook: Stored,
  { id, body }: { id: string; body: string },
): Record<string, string> {
  const timestamp = String(Math.floor(Date.parse(ctx.clock.now()) / 1_000));
  const signatures = secretsInUse(ctx, webhook).map((secret) =>
    createHmac('sha256', Buffer.from(secret.slice(PREFIX.length), 'base64'))
      .update(`${id}.${timestamp}.${body}`)
      .digest('base64'),
  );
  return {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signatures.map((each) => `v1,${each}`).join(' '),
  };
}
