import { CompactEncrypt, compactDecrypt } from 'jose';
import { auditIdOf } from '#domain/access/actor.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { Context } from '../context.ts';

export const KEY_PATTERN = `^[ -~]{1,${LIMITS.idempotencyKey}}$`;

export interface KeyedRequest {
  idempotencyKey: string;
  /** Tells visitors apart, who have no id. */
  ip: string;
  /** All that makes it this request and no other. */
  content: unknown;
}

export interface Intent {
  key: string;
  fingerprint: string;
  seal: (answer: unknown) => Promise<string>;
  unseal: (sealed: string) => Promise<unknown>;
}

/**
 * Requests hold passwords, and answers hold tokens and personal data. So only hashes are stored,
 * and the answer is encrypted under a secret that takes the caller's key and request to make.
 */
export function intentOf(
  { actor, signer }: Context,
  { idempotencyKey, ip, content }: KeyedRequest,
): Intent {
  if (!new RegExp(KEY_PATTERN).test(idempotencyKey))
    throw new Refusal(problem('IDEMPOTENCY_KEY_INVALID', null, { value: LIMITS.idempotencyKey }));
  const owned = JSON.stringify([auditIdOf(actor) ?? ip, idempotencyKey]);
  const whole = JSON.stringify([owned, content]);
  const secret = Buffer.from(signer.sign('command answer', whole), 'base64url');
  return {
    key: signer.sign('command key', owned),
    fingerprint: signer.sign('command request', whole),
    seal: (answer) =>
      new CompactEncrypt(Buffer.from(JSON.stringify(answer)))
        .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
        .encrypt(secret),
    unseal: async (sealed) =>
      JSON.parse(
        Buffer.from((await compactDecrypt(sealed, secret)).plaintext).toString(),
      ) as unknown,
  };
}
