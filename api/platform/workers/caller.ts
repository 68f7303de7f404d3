import { signedInUser } from '#domain/access/actor.ts';
import type { Context } from '../context.ts';
import type { RunTask } from './pool.ts';

/** Runs tasks in the actor's turn. A route that visitors may call gives the caller's address too. */
export function workerOf({ workers, actor }: Context, address?: string): RunTask {
  return workers.for(actor.kind !== 'user' && address ? address : signedInUser(actor).userId);
}
