import type { Change } from '#api/platform/changes/change.ts';
import { recordChanges } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { Gathering } from '#api/platform/db/gathering.ts';
import type { Db } from '#api/platform/db/tables.ts';
import { holdPeople } from '#api/platform/personal-data/queries.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { Enrollment } from '#domain/enrollments/contract.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { type Application, applyAlone, openDesk } from './apply.ts';
import { getEnrollment } from './queries/read.ts';

/** More would keep the organisers' own commands waiting for the activity's lock. */
const MOST_TOGETHER = 50;

interface Applying {
  ctx: Context;
  application: Application;
}

/** A fault has spoilt the transaction, where a refusal has written nothing. */
function keepRefusal(error: unknown): Refusal {
  if (error instanceof Refusal && error.status < 500) return error;
  throw error;
}

/** Gives each one's enrollment id or refusal. */
function storeTogether(first: Applying, group: Applying[]): Promise<(string | Refusal)[]> {
  const { activityId } = first.application;
  const store = async (): Promise<(string | Refusal)[]> => {
    const userIds = group.map(({ ctx }) => signedInUser(ctx.actor).userId);
    if (!(await holdPeople(first.ctx.db, userIds))) throw new Refusal('UNAUTHENTICATED');
    const take = await openDesk(first.ctx, activityId);
    const outcomes: (Change | Refusal)[] = [];
    for (const { ctx, application } of group)
      outcomes.push(await take(ctx, application).catch(keepRefusal));
    await recordChanges(
      first.ctx,
      outcomes.flatMap((each) => (each instanceof Refusal ? [] : each)),
    );
    return outcomes.map((each) => (each instanceof Refusal ? each : each.entityId));
  };
  return first.ctx.transaction(store, { turn: activityId });
}

/** Where one application undoes the whole group, as a wrong answer does, each is then taken alone. */
function storeGroup(group: Applying[]): Promise<string>[] {
  const [first, second] = group;
  const together = first && second ? storeTogether(first, group) : Promise.resolve([]);
  const stored = together.catch((error: unknown) => {
    if (error instanceof Refusal && error.status >= 500) throw error;
    return [];
  });
  return group.map(async ({ ctx, application }, index) => {
    const outcome = (await stored)[index] ?? (await applyAlone(ctx, application));
    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  });
}

const gatherings = new WeakMap<Db, Gathering<Applying, string>>();

/** As `applyToActivity`, but those that wait for one activity share a transaction. Never call it inside one. */
export async function applyInRush(ctx: Context, application: Application): Promise<Enrollment> {
  const gathering = gatherings.get(ctx.db) ?? new Gathering(MOST_TOGETHER, storeGroup);
  gatherings.set(ctx.db, gathering);
  return getEnrollment(ctx, await gathering.join(application.activityId, { ctx, application }));
}
