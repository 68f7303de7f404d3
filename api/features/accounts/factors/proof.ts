import type { Context } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import { signedInUser, signInOf } from '#domain/access/actor.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { updateSession } from '../sign-ins/queries.ts';
import { spendCode } from './codes.ts';
import { readUse } from './webauthn.ts';

const markProved = (ctx: Context): Promise<void> =>
  updateSession(ctx, signInOf(ctx.actor).id, { provedAt: ctx.clock.now() });

export async function proveWithCode(
  ctx: Context,
  { code }: { code: string },
  { ip }: Call,
): Promise<void> {
  await spendCode(ctx, signedInUser(ctx.actor).userId, { code, ip, from: 'sign-ins' });
  await markProved(ctx);
}

export async function proveWithPasskey(
  ctx: Context,
  { response }: { response: string },
): Promise<void> {
  if ((await readUse(ctx, response)) !== signedInUser(ctx.actor).userId)
    throw new Refusal('PASSKEY_REFUSED');
  await markProved(ctx);
}
