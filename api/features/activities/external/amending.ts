import type { Context } from '#api/platform/context.ts';
import type { activityEndpoints } from '#domain/activities/contract.ts';
import { changesBetween, valuesAfter } from '#domain/amendments/changes.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { activityAmendments } from '../amendments.ts';
import { type ActivityRecord, getActivity } from '../queries/read.ts';
import { setInstitutions } from '../team.ts';

export type PushedFields = Omit<
  InputOf<typeof activityEndpoints.upsertDraft>,
  'coordinatorEmail' | 'providerId' | 'submitForApproval'
>;

const differs = (current: object, fields: object): boolean =>
  changesBetween(current, fields).length > 0;

/** Proposes what it takes for an approved activity to read as pushed, and nothing a second time. */
export async function amendToMatch(
  ctx: Context,
  activity: ActivityRecord,
  { communityId, institutionIds, ...fields }: PushedFields,
): Promise<void> {
  const { id, storedAmendment: last } = activity;
  const latest = async (): Promise<Versioned> => ({
    id,
    expectedVersion: (await getActivity(ctx, id)).version,
  });
  if (communityId !== activity.communityId)
    throw new Refusal(problem('WRONG_STATE', 'communityId'));
  if (differs(activity, { institutionIds }))
    await setInstitutions(ctx, { ...(await latest()), institutionIds });

  const isPending = last?.status === 'PendingApproval';
  const proposed = isPending || last?.status === 'Rejected' ? valuesAfter(last.changes) : {};
  if (!differs({ ...activity, ...proposed }, fields)) return;

  // A person's amendment is theirs to take back, so a change is refused while it waits.
  const replaces = isPending && last.isThroughKey;
  if (replaces) await activityAmendments.withdraw(ctx, await latest());
  const given = valuesAfter(changesBetween({ ...activity, ...(replaces && proposed) }, fields));
  const wanted = { ...(replaces && proposed), ...given };
  if (differs(activity, wanted))
    await activityAmendments.propose(ctx, { ...wanted, ...(await latest()) });
}
