import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { type RateLimit, spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { hashToken, randomToken } from '#api/platform/tokens/signer.ts';
import type { Actor } from '#domain/access/actor.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { after, endOfDay, MINUTE } from '#domain/platform/time.ts';
import type { IssuedKey, ServiceKey, serviceKeyEndpoints } from '#domain/service-keys/contract.ts';
import { serviceKeyPolicy } from '#domain/service-keys/policy.ts';
import { KEY_PREFIX } from '#domain/service-keys/vocabulary.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { findLastPosition } from '../changes/queries/log.ts';
import { settleChanges } from '../changes/settling.ts';
import { findInstitutions } from '../institutions/queries.ts';
import {
  changeServiceKey,
  findKeyByHash,
  findServiceKeys,
  insertServiceKey,
  statusOf,
} from './queries.ts';

/** Shared by every process. One GraphQL request makes several calls. */
const KEY_CALLS: RateLimit = { name: 'API calls per service key', max: 6_000, windowMs: MINUTE };

export function actorOf({
  id,
  scopes,
  institutionId,
  isForOwnStudents,
}: Pick<ServiceKey, 'id' | 'scopes' | 'institutionId' | 'isForOwnStudents'>): Actor {
  return { kind: 'service', keyId: id, scopes, institutionId, isForOwnStudents };
}

export async function authenticateKey(ctx: Context, secret: string): Promise<Actor> {
  const now = ctx.clock.now();
  const key = await findKeyByHash(ctx, hashToken(secret));
  if (!key || statusOf(key, now) !== 'Active') throw new Refusal('UNAUTHENTICATED');
  await spendAllowance(ctx, KEY_CALLS, key.id);
  if ((key.lastUsedAt ?? '') <= after(now, -MINUTE))
    await changeServiceKey(ctx, key.id, { lastUsedAt: now });
  return actorOf(key);
}

export async function createServiceKey(
  ctx: Context,
  {
    name,
    scopes,
    institutionId,
    isForOwnStudents = false,
    expiryDate,
  }: InputOf<typeof serviceKeyEndpoints.create>,
): Promise<IssuedKey> {
  sitePolicy.enforce(ctx.actor, 'manageServiceKeys', { traits: [] });
  if (institutionId) foundOne(await findInstitutions(ctx, [institutionId]), 'institutionId');
  else if (isForOwnStudents) throw new Refusal(problem('REQUIRED', 'institutionId'));
  const [createdAt, expiresAt] = [ctx.clock.now(), expiryDate && endOfDay('UTC', expiryDate)];
  if (expiresAt && expiresAt <= createdAt) throw new Refusal(problem('DATE_PASSED', 'expiryDate'));

  await settleChanges(ctx);
  const [id, secret] = [newId('ServiceKey'), KEY_PREFIX + randomToken()];
  await insertServiceKey(ctx, {
    id,
    name,
    secretHash: hashToken(secret),
    scopes: [...new Set(scopes)],
    institutionId,
    isForOwnStudents,
    logPosition: await findLastPosition(ctx),
    createdAt,
    expiresAt,
  });
  await recordChange(ctx, { type: 'serviceKey.created', entityId: id });
  return { secret, serviceKey: foundOne(await findServiceKeys(ctx, [id])) };
}

export async function revokeServiceKey(ctx: Context, { id }: { id: string }): Promise<ServiceKey> {
  serviceKeyPolicy.enforce(ctx.actor, 'revoke', {
    ...foundOne(await findServiceKeys(ctx, [id])),
    traits: [],
  });
  await changeServiceKey(ctx, id, { revokedAt: ctx.clock.now() });
  await recordChange(ctx, { type: 'serviceKey.revoked', entityId: id });
  return foundOne(await findServiceKeys(ctx, [id]));
}
