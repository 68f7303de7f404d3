import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import type { Erasure, PersonalData } from '#api/platform/personal-data/hooks.ts';
import {
  eraseHolding,
  forgetJobErrorsAbout,
  lockPersonForErasure,
} from '#api/platform/personal-data/queries.ts';
import { SYSTEM } from '#domain/access/actor.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import {
  found,
  problem,
  Refusal,
  refuseIfAny,
  type UserErrorCode,
} from '#domain/platform/errors.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { Blocker, privacyEndpoints } from '#domain/privacy/contract.ts';
import { confirmPresence } from '../accounts/credentials.ts';
import { findAccount, findUsers, getUser, lockAccountFor } from '../users/queries.ts';
import { findNextUnconfirmedId, lockUnconfirmed } from './queries.ts';

type Hooks = readonly PersonalData[];

const REFUSALS: Record<Blocker['duty'], UserErrorCode> = {
  LastAdmin: 'LAST_ADMIN',
  LastOwner: 'LAST_OWNER',
  Coordinator: 'STILL_COORDINATOR',
};

async function blockersOf(ctx: Context, hooks: Hooks, userId: string): Promise<Blocker[]> {
  const all: Blocker[] = [];
  for (const { blockers } of hooks) all.push(...((await blockers?.(ctx, userId)) ?? []));
  return all;
}

export async function listBlockers(
  ctx: Context,
  hooks: Hooks,
  id: string,
): Promise<Blocker[] | null> {
  const [user] = await findUsers(ctx, [id]);
  return user?.allowedActions.includes('erase') ? blockersOf(ctx, hooks, id) : null;
}

/** In the order that every command keeps: the person, activities, then what `blockers` lock. */
async function lockForErasure(ctx: Context, hooks: Hooks, userId: string): Promise<void> {
  await lockPersonForErasure(ctx.db, userId);
  for (const { lock } of hooks) await lock?.(ctx, userId);
}

/** The caller holds the locks, and has found nothing that blocks it. */
async function erase(ctx: Context, hooks: Hooks, erasure: Erasure): Promise<void> {
  const { email, pendingEmail, previousEmail } = found(await findAccount(ctx, { id: erasure.id }));
  for (const each of hooks) await each.erase?.({ ...ctx, actor: SYSTEM }, erasure);
  for (const holding of hooks.flatMap(({ holdings }) => Object.values(holdings)))
    await eraseHolding(ctx.db, holding, erasure);
  for (const address of [email, pendingEmail, previousEmail])
    if (address) await forgetJobErrorsAbout(ctx.db, address);
  await recordChange(ctx, { type: 'user.erased', entityId: erasure.id });
}

export async function eraseAccount(
  ctx: Context,
  hooks: Hooks,
  { actualPassword, ...erasure }: InputOf<typeof privacyEndpoints.erase>,
  call: Call,
): Promise<void> {
  await confirmPresence(ctx, actualPassword, call);
  // Asked before the locks too, so that only those who may erase someone can keep them waiting.
  if (!(await getUser(ctx, erasure.id)).allowedActions.includes('erase'))
    throw new Refusal('FORBIDDEN');
  await ctx.transaction(async () => {
    await lockForErasure(ctx, hooks, erasure.id);
    const { id, email } = await lockAccountFor(ctx, 'erase', erasure);
    if (email !== erasure.email) throw new Refusal(problem('NOT_THE_ADDRESS', 'email'));
    const duties = new Set((await blockersOf(ctx, hooks, id)).map(({ duty }) => duty));
    refuseIfAny([...duties].map((duty) => problem(REFUSALS[duty])));
    await erase(ctx, hooks, erasure);
  });
}

/** Each account has a transaction of its own. */
export async function eraseUnconfirmed(ctx: Context, hooks: Hooks, cutoff: Instant): Promise<void> {
  const eraseNext = async (afterId: string): Promise<string | null> => {
    const id = await findNextUnconfirmedId(ctx, { cutoff, afterId });
    if (!id) return null;
    await lockForErasure(ctx, hooks, id);
    const person = await lockUnconfirmed(ctx, { cutoff, id });
    if (person && (await blockersOf(ctx, hooks, person.id)).length === 0)
      await erase(ctx, hooks, { ...person, keepBadges: false });
    return id;
  };
  for (let lastId: string | null = ''; lastId !== null;) {
    const afterId: string = lastId;
    lastId = await ctx.transaction(() => eraseNext(afterId));
  }
}
