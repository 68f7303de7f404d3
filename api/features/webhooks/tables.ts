import type { Generated } from 'kysely';
import type { OutgoingFault } from '#domain/platform/outgoing.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { DeliveryStatus, OffReason, WebhookKind } from '#domain/webhooks/vocabulary.ts';

export interface WebhookTable {
  id: string;
  version: Generated<number>;
  serviceKeyId: string;
  url: string;
  kinds: WebhookKind[];
  /** Only `secrets.ts` reads and writes it. */
  secrets: string;
  secretRenewedAt: Instant;
  /** How far the change log has been turned into deliveries. */
  logPosition: number;
  failingSince: Instant | null;
  offReason: OffReason | null;
}

export interface DeliveryTable {
  id: string;
  /** Orders those that are due at the same moment. */
  number: Generated<number>;
  webhookId: string;
  type: string;
  body: string;
  status: Generated<DeliveryStatus>;
  attempts: Generated<number>;
  createdAt: Instant;
  attemptedAt: Instant | null;
  dueAt: Instant | null;
  responseStatus: number | null;
  fault: OutgoingFault | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    webhooks: WebhookTable;
    webhookDeliveries: DeliveryTable;
  }
}
