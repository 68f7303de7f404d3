import type { Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import { auditIdOf, institutionIdOf, type UserActor } from '#domain/access/actor.ts';
import { found } from '#domain/platform/errors.ts';
import { findAccount, findActor } from './queries.ts';

export type OnBehalf = Context & { actor: UserActor };

/** Lets a service key act with someone's rights and no more. The audit log names the key. */
export async function onBehalfOf(ctx: Context, userId: string, field: string): Promise<OnBehalf> {
  await holdPerson(ctx.db, userId);
  const person = found(await findActor(ctx, userId), field);
  return { ...ctx, actor: { ...person, throughKeyId: auditIdOf(ctx.actor) ?? undefined } };
}

/** A key that is tied to an institution can name only that institution's people. */
export async function onBehalfOfNamed(ctx: Context, email: string): Promise<OnBehalf> {
  const account = await findAccount(ctx, { email });
  const tiedTo = institutionIdOf(ctx.actor);
  const isNameable = account?.confirmedAt && (tiedTo === null || account.institutionId === tiedTo);
  const field = 'coordinatorEmail';
  return onBehalfOf(ctx, found(isNameable ? account : null, field).id, field);
}
