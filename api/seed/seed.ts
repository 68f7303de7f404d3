import { logUnloggedEntities } from '#api/platform/changes/queries.ts';
import { StartupError } from '#common/server/startup-error.ts';
import { hasUsers } from '../features/users/queries.ts';
import type { Context } from '../platform/context.ts';
import { lockByName, vacuum } from '../platform/db/upkeep.ts';
import { type Plan, planFor } from './plan.ts';
import { insertActivities } from './queries/activities.ts';
import { insertAssertions } from './queries/assertions.ts';
import { insertCommunities } from './queries/communities.ts';
import { insertEnrollments } from './queries/enrollments.ts';
import { insertMessages } from './queries/forums.ts';
import { setIndexesAside } from './queries/indexes.ts';
import { insertPeople } from './queries/people.ts';

const count = (number: number): string => number.toLocaleString('en');

function stepsOf(plan: Plan): [string, (ctx: Context, plan: Plan) => Promise<void>][] {
  return [
    [`${count(plan.users)} users`, insertPeople],
    [`${count(plan.communities)} communities`, insertCommunities],
    [`${count(plan.activities)} activities`, insertActivities],
    [`${count(plan.enrollments)} enrollments`, insertEnrollments],
    [`${count(plan.assertions)} assertions`, insertAssertions],
    [`${count(plan.posts + plan.comments)} posts and comments`, insertMessages],
  ];
}

/**
 * Fills an empty database with a large invented alliance, all or nothing. Unlike the demo it goes
 * round the services, which would take hours. One scale always gives the same rows, dated from now.
 */
export async function seedAlliance(
  ctx: Context,
  scale: number,
  report: (progress: string) => void,
): Promise<void> {
  const plan = planFor(scale, ctx.clock.now());
  const steps = stepsOf(plan);
  let begun = 0;
  const begin = (step: string): void => report(`[${++begun}/${steps.length + 2}] ${step}`);

  await ctx.transaction(async () => {
    await lockByName(ctx.db, 'demo');
    if (await hasUsers(ctx)) {
      throw new StartupError(
        'This database already holds data. Set another DATA_DIR or DATABASE_URL to seed.',
      );
    }
    const restoreIndexes = await setIndexesAside(ctx);
    for (const [name, insert] of steps) {
      begin(name);
      await insert(ctx, plan);
    }
    await logUnloggedEntities(ctx);
    begin('indexes');
    await restoreIndexes();
  });
  begin('statistics');
  await vacuum(ctx.db);
}
