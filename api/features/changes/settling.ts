import type { Context } from '#api/platform/context.ts';
import { readInChunks } from '#api/platform/db/sets.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import { SYSTEM } from '#domain/access/actor.ts';
import { shareOf } from '#domain/activities/quotas.ts';
import { type ActivityRecord, findActivities } from '../activities/queries/read.ts';
import { numberChanges } from './queries/log.ts';
import { noteOpeningsAndClosings, noteQuotaStandings, spreadRipples } from './queries/ripples.ts';

/** All that its applicants' `isQuotaFull` depends on. */
function quotaStandingOf(activity: ActivityRecord): string {
  const homeIds = [null, ...activity.quotas.map(({ institutionId }) => institutionId)];
  return JSON.stringify(homeIds.map((id) => [id, shareOf(activity, id)?.isFull ?? false]));
}

/** Brings the log up to now: with what has changed as a result of something else, and with positions. */
export function settleChanges(ctx: Context): Promise<void> {
  return ctx.transaction(
    async () => {
      await lockByName(ctx.db, 'change log');
      await noteOpeningsAndClosings(ctx);
      const withQuotas = await readInChunks(await spreadRipples(ctx), (ids) =>
        findActivities({ ...ctx, actor: SYSTEM }, ids),
      );
      if (withQuotas.length > 0) {
        await noteQuotaStandings(
          ctx,
          withQuotas.map((each) => ({ id: each.id, standing: quotaStandingOf(each) })),
        );
        await spreadRipples(ctx, 'Applicants');
      }
      await numberChanges(ctx);
    },
    { turn: 'change log' },
  );
}
