import { Secret, TOTP } from 'otpauth';
import { findBranding } from '#api/platform/branding/queries.ts';
import type { Context } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import { qrPictureOf } from '#api/platform/qr-picture.ts';
import { signInOf } from '#domain/access/actor.ts';
import type {
  AuthenticatorSetup,
  factorEndpoints,
  RecoveryCodes,
} from '#domain/accounts/factors.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { after } from '#domain/platform/time.ts';
import { findAccount } from '../../users/queries.ts';
import { confirmOwner, lockOwnFactors, recordAdded } from './changes.ts';
import { stepOf } from './codes.ts';
import { deleteFactors, findFactorRows, insertFactor, markAdded } from './queries.ts';

/** Apps cut a longer name, and it would crowd the QR code. */
const NAME_LENGTH = 40;

export async function beginAuthenticator(
  ctx: Context,
  { actualPassword }: InputOf<typeof factorEndpoints.beginAuthenticator>,
  call: Call,
): Promise<AuthenticatorSetup> {
  await confirmOwner(ctx, actualPassword, call);
  const secret = new Secret();
  return ctx.transaction(async () => {
    const userId = await lockOwnFactors(ctx);
    await deleteFactors(
      ctx,
      (await findFactorRows(ctx, userId)).filter(({ addedAt }) => !addedAt),
    );
    await insertFactor(ctx, {
      id: newId('Factor'),
      userId,
      kind: 'Authenticator',
      secret: ctx.vault.seal(secret.base32),
      begunIn: signInOf(ctx.actor).id,
      createdAt: ctx.clock.now(),
    });
    const { name } = await findBranding(ctx.db, ctx.config);
    const uri = new TOTP({
      // A colon parts the issuer from the account.
      issuer: Array.from(name.replaceAll(':', '')).slice(0, NAME_LENGTH).join(''),
      label: found(await findAccount(ctx, { id: userId })).email,
      secret,
    }).toString();
    return { secret: secret.base32, uri, picture: qrPictureOf(uri, 1) };
  });
}

/** Only the sign-in that was shown the key can finish, so no other gains by guessing at its codes. */
export async function addAuthenticator(
  ctx: Context,
  { code }: { code: string },
): Promise<RecoveryCodes> {
  const rows = await findFactorRows(ctx, await lockOwnFactors(ctx));
  const begun = rows.find(({ addedAt, begunIn }) => !addedAt && begunIn === signInOf(ctx.actor).id);
  if (!begun || ctx.clock.now() > after(begun.createdAt, LIFETIMES.authenticatorSetup))
    throw new Refusal('SETUP_EXPIRED');
  const step = stepOf(ctx, begun, code);
  if (step === null) throw new Refusal(problem('SETUP_CODE_WRONG', 'code'));
  const earlier = rows.filter(({ addedAt }) => addedAt);
  await deleteFactors(
    ctx,
    earlier.filter(({ kind }) => kind === 'Authenticator'),
  );
  await markAdded(ctx, begun.id, step);
  return recordAdded(ctx, { isFirst: earlier.length === 0 });
}
