import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { SavedSearch, savedSearchEndpoints, saveEndpoints } from '#domain/saves/contract.ts';
import { finderPathOf } from '#domain/saves/vocabulary.ts';
import { getActivity } from '../activities/queries/read.ts';
import { deleteSave, findSavedIds, insertSave } from './queries/activities.ts';
import { deleteSearchRow, findSavedSearches, upsertSearch } from './queries/searches.ts';

/** One person's tabs take turns, which keeps the limits exact. */
async function beginSaving({ db, actor }: Context): Promise<string> {
  const { userId } = signedInUser(actor);
  await lockByName(db, `saves of ${userId}`);
  return userId;
}

export async function setSaved(
  ctx: Context,
  { activityId, isSaved }: InputOf<typeof saveEndpoints.set>,
): Promise<Activity> {
  const activity = await getActivity(ctx, activityId);
  activityPolicy.enforce(ctx.actor, 'save', activity);
  const userId = await beginSaving(ctx);
  const saved = await findSavedIds(ctx);
  if (saved.some(({ id }) => id === activityId) === isSaved) return activity;

  const value = LIMITS.saved.activities;
  if (isSaved && saved.length >= value)
    throw new Refusal(problem('TOO_MANY_SAVED', null, { value }));
  await (isSaved ? insertSave : deleteSave)(ctx, { userId, activityId });
  await recordChange(ctx, { type: 'user.savesChanged', entityId: userId });
  return activity;
}

const partsOf = (path: string): string => path.split(/[?&]/).toSorted().join();

export async function saveSearch(
  ctx: Context,
  search: InputOf<typeof savedSearchEndpoints.create>,
): Promise<SavedSearch> {
  const userId = await beginSaving(ctx);
  const saved = await findSavedSearches(ctx);
  const same = saved.find(({ path }) => partsOf(path) === partsOf(finderPathOf(search.filter)));
  const value = LIMITS.saved.searches;
  if (!same && saved.length >= value) throw new Refusal(problem('TOO_MANY_SAVED', null, { value }));

  const id = same?.id ?? newId('SavedSearch');
  await upsertSearch(ctx, { ...search, id, userId });
  await recordChange(ctx, { type: 'user.savesChanged', entityId: userId });
  return foundOne(await findSavedSearches(ctx, [id]));
}

export async function deleteSearch(ctx: Context, { id }: { id: string }): Promise<void> {
  const userId = await beginSaving(ctx);
  foundOne(await findSavedSearches(ctx, [id]));
  await deleteSearchRow(ctx, id);
  await recordChange(ctx, { type: 'user.savesChanged', entityId: userId });
}
