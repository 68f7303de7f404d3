import * as Multikey from '@digitalbazaar/ed25519-multikey';
import type { Context } from '#api/platform/context.ts';
import {
  getCurrentSigningKey,
  getSigningKey,
  holdSigningKeys,
  insertFirstSigningKey,
} from '../queries/issuer.ts';
import type { SigningKeyTable } from '../tables.ts';

export interface Issuer {
  did: string;
  baseUrl: string;
  key: SigningKeyTable;
}

export async function ensureSigningKey(ctx: Context): Promise<void> {
  const { publicKeyMultibase, secretKeyMultibase } = await Multikey.generate();
  await insertFirstSigningKey(ctx, {
    publicKey: publicKeyMultibase,
    secretKey: ctx.vault.seal(secretKeyMultibase),
  });
}

export function didWebOf(baseUrl: string): string {
  return `did:web:${encodeURIComponent(new URL(baseUrl).host)}`;
}

/** A `did:web` can only be resolved over HTTPS, so any other address signs as its key. */
export async function currentIssuer(ctx: Context): Promise<Issuer> {
  const baseUrl = ctx.config.publicUrl;
  await holdSigningKeys(ctx);
  const key = await getCurrentSigningKey(ctx);
  return {
    baseUrl,
    key,
    did: baseUrl.startsWith('https:') ? didWebOf(baseUrl) : `did:key:${key.publicKey}`,
  };
}

/** A `did:key` is its key, so only that key can sign for it, even once retired. */
export function signingKeyOf(ctx: Context, did: string): Promise<SigningKeyTable> {
  return did.startsWith('did:key:')
    ? getSigningKey(ctx, did.slice('did:key:'.length))
    : getCurrentSigningKey(ctx);
}
