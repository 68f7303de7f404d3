import { FOLLOWED_KINDS, FOLLOWED_SCOPES } from '../changes/vocabulary.ts';
import { type KeyScope, READING_SCOPES } from '../platform/key-scopes.ts';
import { DAY, HOUR, MINUTE } from '../platform/time.ts';

export const WEBHOOK_KINDS = [...FOLLOWED_KINDS, 'Erasure'] as const;
export type WebhookKind = (typeof WEBHOOK_KINDS)[number];

/** A webhook tells a key only what its change feed would. */
export function kindsOpenTo(scopes: readonly string[]): WebhookKind[] {
  const has = (scope: KeyScope): boolean => scopes.includes(scope);
  return WEBHOOK_KINDS.filter((kind) =>
    kind === 'Erasure' ? READING_SCOPES.some(has) : has(FOLLOWED_SCOPES[kind]),
  );
}

export const DELIVERY_STATUSES = ['Pending', 'Delivered', 'Failed'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export const OFF_REASONS = ['ByAdmin', 'KeptFailing', 'Gone', 'Restored'] as const;
export type OffReason = (typeof OFF_REASONS)[number];

export const TEST_TYPE = 'webhook.test';

/** The wait after each failed attempt. They add up to a little over three days. */
export const RETRY_DELAYS = [
  5_000,
  5 * MINUTE,
  30 * MINUTE,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR),
];

/** A webhook is switched off when nothing has got through for this long. */
export const MOST_FAILING_MS = 3 * DAY;

/** How long the last secret goes on signing beside a new one. */
export const SECRET_OVERLAP_MS = DAY;
