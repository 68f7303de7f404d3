import type { Context } from '#api/platform/context.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { type Account, findAccount } from '../users/queries.ts';

/** What each kind of link depends on. Using a link changes that, which is why it works only once. */
const TIES = {
  'confirm-email': ({ email, passwordHash, confirmedAt }: Account) => [
    email,
    passwordHash,
    confirmedAt,
  ],
  'reset-password': ({ email, passwordHash }: Account) => [email, passwordHash],
  'change-email': ({ email, pendingEmail }: Account) => [email, pendingEmail],
};
type Purpose = keyof typeof TIES;

function fingerprintOf({ signer }: Context, purpose: Purpose, account: Account): string {
  return signer.sign(purpose, JSON.stringify(TIES[purpose](account)));
}

export function issueLink(
  ctx: Context,
  purpose: Purpose,
  account: Account,
  lifetimeMs: number,
): Promise<string> {
  const claims = { sub: account.id, fingerprint: fingerprintOf(ctx, purpose, account) };
  return ctx.signer.issueToken(purpose, claims, lifetimeMs);
}

/** The account that a mailed token is for. */
export async function readLink(
  ctx: Context,
  purpose: Purpose,
  token: string | null,
): Promise<Account> {
  const claims = token === null ? null : await ctx.signer.readToken(purpose, token);
  const account = claims && (await findAccount(ctx, { id: claims.sub }));
  if (!account || claims.fingerprint !== fingerprintOf(ctx, purpose, account))
    throw new Refusal('LINK_INVALID');
  return account;
}
