import { createHash, createHmac, randomBytes, timingSafeEqual, type webcrypto } from 'node:crypto';
import { errors, type JWTPayload, jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import { found } from '#domain/platform/errors.ts';
import { after, type Clock, type Instant } from '#domain/platform/time.ts';

interface TokenKey {
  /** Signs tokens, which expire. */
  secret: string;
  /** Signs what has no end or is derived again later, such as tickets and links to unsubscribe. */
  lastingSecret: string;
  signsFrom?: Instant;
  acceptedUntil?: Instant;
}

/** Newest first. */
export type KeyRing = [TokenKey, ...TokenKey[]];

/** Everything is signed for one purpose, and is worthless for any other. */
export interface Signer {
  issueToken(
    purpose: string,
    claims: JWTPayload & { sub: string },
    lifetimeMs: number,
  ): Promise<string>;
  /** Null for a token that is forged, expired or meant for something else. */
  readToken(purpose: string, token: string): Promise<(JWTPayload & { sub: string }) | null>;
  /** A short signature, for addresses. */
  sign(purpose: string, text: string): string;
  isSigned(purpose: string, text: string, signature: string): boolean;
  /** Learns of a rotation. */
  reload(): Promise<void>;
}

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** For storing random tokens. They cannot be guessed, so a fast hash is enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

function signWith({ lastingSecret }: TokenKey, purpose: string, text: string): string {
  return createHmac('sha256', Buffer.from(lastingSecret, 'base64url'))
    .update(JSON.stringify([purpose, text]))
    .digest('base64url');
}

type ImportedKey = TokenKey & { imported: webcrypto.CryptoKey };

function importKeys(ring: KeyRing): Promise<ImportedKey[]> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  return Promise.all(
    ring.map(async (key) => {
      const bytes = Buffer.from(key.secret, 'base64url');
      const imported = await crypto.subtle.importKey('raw', bytes, algorithm, false, [
        'sign',
        'verify',
      ]);
      return { ...key, imported };
    }),
  );
}

type Claims = JWTPayload & { sub: string };

/** A browser sends one token with every call for a quarter of an hour, and checking it takes a trip to another thread. */
const REMEMBERED_TOKENS = 10_000;

export async function openSigner(readRing: () => Promise<KeyRing>, clock: Clock): Promise<Signer> {
  let keys = await importKeys(await readRing());
  const signing = (): ImportedKey =>
    found(keys.find(({ signsFrom = '' }) => signsFrom <= clock.now()) ?? keys.at(-1));
  const accepted = (): ImportedKey[] =>
    keys.filter(({ acceptedUntil }) => !acceptedUntil || clock.now() < acceptedUntil);
  const verified = new LRUCache<string, { key: ImportedKey; claims: Claims }>({
    max: REMEMBERED_TOKENS,
  });

  return {
    issueToken: (purpose, claims, lifetimeMs) =>
      new SignJWT(claims)
        .setProtectedHeader({ alg: 'HS256' })
        .setAudience(purpose)
        .setIssuedAt(new Date(clock.now()))
        .setExpirationTime(new Date(after(clock.now(), lifetimeMs)))
        .sign(signing().imported),
    async readToken(purpose, token) {
      const known = verified.get(token);
      if (known?.claims.aud === purpose && accepted().includes(known.key))
        return Date.parse(clock.now()) < 1_000 * (known.claims.exp ?? 0) ? known.claims : null;
      const options = {
        algorithms: ['HS256'],
        audience: purpose,
        currentDate: new Date(clock.now()),
      };
      for (const key of accepted()) {
        try {
          const { payload: claims } = await jwtVerify<Claims>(token, key.imported, options);
          verified.set(token, { key, claims });
          return claims;
        } catch (error) {
          if (!(error instanceof errors.JOSEError)) throw error;
        }
      }
      return null;
    },
    sign: (purpose, text) => signWith(signing(), purpose, text),
    // Hashing first gives both sides the equal length that the comparison needs.
    isSigned: (purpose, text, signature) =>
      accepted().some((key) =>
        timingSafeEqual(
          Buffer.from(hashToken(signWith(key, purpose, text))),
          Buffer.from(hashToken(signature)),
        ),
      ),
    async reload() {
      keys = await importKeys(await readRing());
    },
  };
}
