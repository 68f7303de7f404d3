import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { errors, type JWTPayload, jwtVerify, SignJWT } from 'jose';
import { after, type Clock } from '#domain/platform/time.ts';
import { keepInstallationValue } from '../db/installation.ts';
import type { Db } from '../db/tables.ts';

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
}

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** For storing random tokens. They cannot be guessed, so a fast hash is enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export async function openSigner(db: Db, clock: Clock): Promise<Signer> {
  const secret = Buffer.from(
    await keepInstallationValue(db, 'token key', randomToken()),
    'base64url',
  );
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', secret, algorithm, false, ['sign', 'verify']);

  const sign = (purpose: string, text: string): string =>
    createHmac('sha256', secret)
      .update(JSON.stringify([purpose, text]))
      .digest('base64url');

  return {
    issueToken: (purpose, claims, lifetimeMs) =>
      new SignJWT(claims)
        .setProtectedHeader({ alg: 'HS256' })
        .setAudience(purpose)
        .setIssuedAt(new Date(clock.now()))
        .setExpirationTime(new Date(after(clock.now(), lifetimeMs)))
        .sign(key),
    async readToken(purpose, token) {
      try {
        const options = {
          algorithms: ['HS256'],
          audience: purpose,
          currentDate: new Date(clock.now()),
        };
        return (await jwtVerify<{ sub: string }>(token, key, options)).payload;
      } catch (error) {
        if (error instanceof errors.JOSEError) return null;
        throw error;
      }
    },
    sign,
    // Hashing first gives both sides the equal length that the comparison needs.
    isSigned: (purpose, text, signature) =>
      timingSafeEqual(
        Buffer.from(hashToken(sign(purpose, text))),
        Buffer.from(hashToken(signature)),
      ),
  };
}
