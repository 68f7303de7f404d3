import type {
  AuthenticationResponseJSON,
  RegistrationResponseJSON,
  WebAuthnCredential,
} from '@simplewebauthn/server';
import { z } from 'zod';
import { findBranding } from '#api/platform/branding/queries.ts';
import type { Context } from '#api/platform/context.ts';
import { isFirstUse } from '#api/platform/rate-limits/limiter.ts';
import { randomToken } from '#api/platform/tokens/signer.ts';
import { signInOf } from '#domain/access/actor.ts';
import type { PasskeyChallenge } from '#domain/accounts/factors.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import { found, Refusal } from '#domain/platform/errors.ts';
import { fullName } from '#domain/users/names.ts';
import type { Account } from '../../users/queries.ts';
import { advanceCounter, type Factor, findPasskey } from './queries.ts';

// Loaded on first use, since it is large and an installation may never see a passkey.
const library = (): Promise<typeof import('@simplewebauthn/server')> =>
  import('@simplewebauthn/server');

const [NEW, USE] = ['new passkey', 'passkey'];
const timeout = LIFETIMES.passkeyChallenge;

const answerSchema = z.looseObject({
  id: z.base64url().max(2_000),
  response: z.looseObject({ clientDataJSON: z.base64url() }),
});

/** Browsers refuse an IP address as a relying party, so on loopback it is `localhost`. */
function relyingParty({ config }: Context): { expectedOrigin: string; expectedRPID: string } {
  const url = new URL(config.publicUrl);
  if (url.hostname === '127.0.0.1' || url.hostname === '[::1]') url.hostname = 'localhost';
  return { expectedOrigin: url.origin, expectedRPID: url.hostname };
}

const challengeOf = (ctx: Context, options: object): PasskeyChallenge => ({
  options: JSON.stringify(options),
  origin: relyingParty(ctx).expectedOrigin,
});

/** The library throws for whatever it finds wrong, and the reason is no business of the caller's. */
async function orRefusal<Result>(
  ctx: Context,
  check: () => Promise<Result | null | false>,
): Promise<Result> {
  const result = await check().catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    ctx.log.debug({ err: error }, 'passkey refused');
    return null;
  });
  if (!result) throw new Refusal('PASSKEY_REFUSED');
  return result;
}

/** A challenge is a signed token, so nothing is stored for whoever only asks for one. */
function readAnswer(
  ctx: Context,
  purpose: string,
  text: string,
): Promise<{
  response: unknown;
  id: string;
  expectedChallenge: string;
  claims: Record<string, unknown>;
}> {
  return orRefusal(ctx, async () => {
    const response = answerSchema.parse(JSON.parse(text));
    const clientData: unknown = JSON.parse(
      Buffer.from(response.response.clientDataJSON, 'base64url').toString(),
    );
    const { challenge } = z.object({ challenge: z.string() }).parse(clientData);
    const claims = await ctx.signer.readToken(
      purpose,
      Buffer.from(challenge, 'base64url').toString(),
    );
    return claims && { response, id: response.id, expectedChallenge: challenge, claims };
  });
}

async function spendChallenge(ctx: Context, { jti }: Record<string, unknown>): Promise<void> {
  if (!(await isFirstUse(ctx, `passkey challenge ${String(jti)}`, 2 * timeout)))
    throw new Refusal('PASSKEY_REFUSED');
}

export async function askForNew(
  ctx: Context,
  account: Account,
  name: string,
  known: readonly Factor[],
): Promise<PasskeyChallenge> {
  const claims = { sub: signInOf(ctx.actor).id, jti: randomToken(), name };
  const options = await (
    await library()
  ).generateRegistrationOptions({
    rpID: relyingParty(ctx).expectedRPID,
    rpName: (await findBranding(ctx.db, ctx.config)).name,
    userID: new TextEncoder().encode(account.id),
    userName: account.email,
    userDisplayName: fullName(account),
    challenge: await ctx.signer.issueToken(NEW, claims, timeout),
    timeout,
    excludeCredentials: known.flatMap(({ credentialId: id }) => (id ? { id } : [])),
    authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
  });
  return challengeOf(ctx, options);
}

export async function readNew(
  ctx: Context,
  text: string,
): Promise<WebAuthnCredential & { name: string }> {
  const { response, expectedChallenge, claims } = await readAnswer(ctx, NEW, text);
  const credential = await orRefusal(ctx, async () => {
    const answer = response as RegistrationResponseJSON;
    const { decodeAttestationObject, isoBase64URL } =
      await import('@simplewebauthn/server/helpers');
    // We ask for none. To check one, the library would fetch the addresses in its certificates.
    const attestation = decodeAttestationObject(
      isoBase64URL.toBuffer(answer.response.attestationObject),
    );
    const isBare =
      attestation.get('fmt') === 'none' ||
      (attestation.get('fmt') === 'packed' && !attestation.get('attStmt').get('x5c'));
    if (!isBare || claims.sub !== signInOf(ctx.actor).id) return null;
    const outcome = await (
      await library()
    ).verifyRegistrationResponse({ ...relyingParty(ctx), response: answer, expectedChallenge });
    return outcome.verified && outcome.registrationInfo.credential;
  });
  await spendChallenge(ctx, claims);
  return { ...credential, name: String(claims.name) };
}

export async function askForUse(ctx: Context): Promise<PasskeyChallenge> {
  const options = await (
    await library()
  ).generateAuthenticationOptions({
    rpID: relyingParty(ctx).expectedRPID,
    challenge: await ctx.signer.issueToken(USE, { sub: 'anyone', jti: randomToken() }, timeout),
    timeout,
    userVerification: 'required',
  });
  return challengeOf(ctx, options);
}

/** Gives the id of the user whose passkey has answered. */
export async function readUse(ctx: Context, text: string): Promise<string> {
  const { response, id, expectedChallenge, claims } = await readAnswer(ctx, USE, text);
  const passkey = await findPasskey(ctx, id);
  if (!passkey) throw new Refusal('PASSKEY_REFUSED');
  const publicKey = new Uint8Array(Buffer.from(found(passkey.publicKey), 'base64url'));
  const { newCounter } = await orRefusal(ctx, async () => {
    const outcome = await (
      await library()
    ).verifyAuthenticationResponse({
      ...relyingParty(ctx),
      response: response as AuthenticationResponseJSON,
      expectedChallenge,
      credential: { id, publicKey, counter: passkey.counter },
    });
    return outcome.verified && outcome.authenticationInfo;
  });
  await spendChallenge(ctx, claims);
  if (!(await advanceCounter(ctx, passkey.id, newCounter))) throw new Refusal('PASSKEY_REFUSED');
  return passkey.userId;
}
