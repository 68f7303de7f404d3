import * as Multikey from '@digitalbazaar/ed25519-multikey';
import type { Context } from '#api/platform/context.ts';
import { getCurrentSigningKey, getSigningKey, insertFirstSigningKey } from '../queries/issuer.ts';
import type { SigningKeyTable } from '../tables.ts';

export const MULTIKEY_CONTEXT = 'https://w3id.org/security/multikey/v1';

export interface Issuer {
  did: string;
  baseUrl: string;
  key: SigningKeyTable;
}

export async function ensureSigningKey(ctx: Context): Promise<void> {
  const { publicKeyMultibase, secretKeyMultibase } = await Multikey.generate();
  await insertFirstSigningKey(ctx, {
    publicKey: publicKeyMultibase,
    secretKey: secretKeyMultibase,
  });
}

export function didWebOf(baseUrl: string): string {
  return `did:web:${encodeURIComponent(new URL(baseUrl).host)}`;
}

/** A `did:web` can only be resolved over HTTPS, so any other address signs as its key. */
export async function currentIssuer(ctx: Context): Promise<Issuer> {
  const baseUrl = ctx.config.publicUrl;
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

export function verificationMethod(
  did: string,
  publicKey: string,
): { id: string; [property: string]: string } {
  return {
    id: `${did}#${publicKey}`,
    type: 'Multikey',
    controller: did,
    publicKeyMultibase: publicKey,
  };
}

export function didDocument(did: string, publicKeys: readonly string[]): object {
  const methods = publicKeys.map((publicKey) => verificationMethod(did, publicKey));
  return {
    '@context': ['https://www.w3.org/ns/did/v1', MULTIKEY_CONTEXT],
    id: did,
    verificationMethod: methods,
    assertionMethod: methods.map(({ id }) => id),
  };
}
