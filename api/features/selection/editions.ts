import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { holdPerson } from '#api/platform/personal-data/queries.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { dateInput } from '#domain/platform/fields.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { addDays, type CalendarDate, daysBetween } from '#domain/platform/time.ts';
import type { selectionEndpoints } from '#domain/selection/contract.ts';
import { beginDraft } from '../activities/drafts.ts';
import { getActivity } from '../activities/queries/read.ts';
import { changeActivity, replaceCoOrganisers } from '../activities/queries/write.ts';
import { authoredFields } from '../activities/revisions.ts';

/** The caller coordinates it, and the rest of the last team co-organise. */
export async function beginNextEdition(
  ctx: Context,
  { activityId, periodStartDate }: InputOf<typeof selectionEndpoints.beginNextEdition>,
): Promise<Activity> {
  const source = await getActivity(ctx, activityId);
  activityPolicy.enforce(ctx.actor, 'manage', source);
  if (!source.periodStartDate) throw new Refusal('WRONG_STATE');
  const shiftDays = daysBetween(source.periodStartDate, periodStartDate);
  function shifted(date: CalendarDate | null): CalendarDate | null {
    const moved = date && addDays(date, shiftDays);
    if (moved && !dateInput.safeParse(moved).success)
      throw new Refusal(problem('INVALID_VALUE', 'periodStartDate'));
    return moved;
  }

  const team: string[] = [];
  for (const userId of [source.coordinatorId, ...source.coOrganiserIds].toSorted())
    if (userId !== signedInUser(ctx.actor).userId && (await holdPerson(ctx.db, userId)))
      team.push(userId);

  const fields = {
    ...authoredFields(source),
    externalId: null,
    providerId: source.providerId,
    offerStartDate: shifted(source.offerStartDate),
    offerEndDate: shifted(source.offerEndDate),
    periodStartDate,
    periodEndDate: shifted(source.periodEndDate),
  };
  const { id } = await beginDraft(ctx, fields, source);
  await replaceCoOrganisers(ctx, id, team.slice(0, LIMITS.coOrganisers));
  await changeActivity(ctx, id, {
    plannedQuotas: source.plannedQuotas,
    quotaReleaseDate: shifted(source.quotaReleaseDate),
  });
  await recordChange(ctx, {
    type: 'activity.editionBegun',
    entityId: id,
    details: { sourceId: source.id, shiftDays },
  });
  return getActivity(ctx, id);
}
