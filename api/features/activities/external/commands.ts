import type { Context } from '#api/platform/context.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { onBehalfOf } from '../../users/on-behalf.ts';
import { getActivity } from '../queries/read.ts';

type Command<Input, Output> = (ctx: Context, input: Input) => Promise<Output>;

/** Lets a service key give a command too, as the activity's coordinator. */
export function alsoForKeys<Input extends Versioned, Output extends Activity | void>(
  action: 'submit' | 'delete' | 'cancel',
  command: Command<Input, Output>,
): Command<Input, Output> {
  return async (ctx, input) => {
    if (ctx.actor.kind !== 'service') return command(ctx, input);
    const activity = await getActivity(ctx, input.id);
    activityPolicy.enforce(ctx.actor, action, activity, input.expectedVersion);
    const done = await command(await onBehalfOf(ctx, activity.coordinatorId, 'coordinator'), input);
    // The answer holds what the key may read, which is less than the coordinator may.
    return done && ((await getActivity(ctx, input.id)) as Activity as Output);
  };
}
