import type { Actor } from '#domain/access/actor.ts';
import { Refusal } from '#domain/platform/errors.ts';
import type { Context } from '../context.ts';
import { holdPerson } from './queries.ts';

/**
 * The context of a request. A command may begin long after its caller was recognised, so each of its
 * transactions first holds the account against erasure, and checks that it can still act.
 */
export function actingAs(ctx: Context, actor: Actor): Context {
  if (actor.kind !== 'user') return { ...ctx, actor };
  const prelude = async (): Promise<void> => {
    if (!(await holdPerson(ctx.db, actor.userId))) throw new Refusal('UNAUTHENTICATED');
  };
  return {
    ...ctx,
    actor,
    transaction: (work, options) => ctx.transaction(work, { ...options, prelude }),
  };
}
