import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import type { Erasure, PersonalData } from '#api/platform/personal-data/hooks.ts';
import { eraseHolding, forgetJobErrorsAbout } from '#api/platform/personal-data/queries.ts';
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
import { findAccount, findUsers, lockAccountFor } from '../users/queries.ts';
import { lockNextUnconfirmed } from './queries.ts';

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

/** The caller holds the account's lock, and has found nothing that blocks it. */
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
  await ctx.transaction(async () => {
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
    const person = await lockNextUnconfirmed(ctx, { cutoff, afterId });
    if (person && (await blockersOf(ctx, hooks, person.id)).length === 0)
      await erase(ctx, hooks, { ...person, keepBadges: false });
    return person?.id ?? null;
  };
  for (let lastId: string | null = ''; lastId !== null;) {
    const afterId: string = lastId;
    lastId = await ctx.transaction(() => eraseNext(afterId));
  }
}
