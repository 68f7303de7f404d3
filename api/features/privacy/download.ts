import type { Readable } from 'node:stream';
import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import type { PersonalData } from '#api/platform/personal-data/hooks.ts';
import { type RateLimit, spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { found, Refusal } from '#domain/platform/errors.ts';
import { HOUR, MINUTE } from '#domain/platform/time.ts';
import { sessionIdOf } from '../accounts/sessions.ts';
import { findSessionActor } from '../accounts/sign-ins/queries.ts';
import { findAccount } from '../users/queries.ts';
import { archiveOf } from './archive.ts';

export const DOWNLOAD_PATH = '/privacy/data';

const PURPOSE = 'export-personal-data';
const ADDRESS_LIFETIME = 5 * MINUTE;
const ADDRESSES: RateLimit = { name: 'requests for one’s data', max: 5, windowMs: HOUR };
/** Each address can be opened again, as a browser does when a download breaks off. */
const DOWNLOADS: RateLimit = { name: 'downloads of one’s data', max: 10, windowMs: HOUR };

/** A browser cannot send a token with a download, so the address names the sign-in, signed. */
export async function downloadAddress(
  ctx: Context,
  { id }: { id: string },
  { bearer }: Call,
): Promise<{ url: string }> {
  if (id !== signedInUser(ctx.actor).userId) throw new Refusal('FORBIDDEN');
  await spendAllowance(ctx, ADDRESSES, id);
  const sub = found(await sessionIdOf(ctx, bearer ?? ''));
  const token = await ctx.signer.issueToken(PURPOSE, { sub }, ADDRESS_LIFETIME);
  return { url: `${ctx.config.publicUrl}${DOWNLOAD_PATH}?token=${token}` };
}

export async function openDownload(
  visitor: Context,
  hooks: readonly PersonalData[],
  token: string,
): Promise<Readable> {
  const claims = await visitor.signer.readToken(PURPOSE, token);
  const actor = claims && (await findSessionActor(visitor, claims.sub));
  if (!actor) throw new Refusal('LINK_INVALID');
  const ctx = { ...visitor, actor };
  await spendAllowance(ctx, DOWNLOADS, actor.userId);
  await ctx.transaction(() =>
    recordChange(ctx, { type: 'user.dataDownloaded', entityId: actor.userId }),
  );
  return archiveOf(ctx, hooks, found(await findAccount(ctx, { id: actor.userId })));
}
