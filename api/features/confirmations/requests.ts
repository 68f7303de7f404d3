import type { Change } from '#api/platform/changes/change.ts';
import { recordChange, recordChanges } from '#api/platform/changes/record.ts';
import type { ChangeHandler, ChangesHandler, Context } from '#api/platform/context.ts';
import { among, type Condition, equals } from '#api/platform/db/conditions.ts';
import { HOME_ROLES } from '#domain/enrollments/policy.ts';
import { findHolderIds } from '../roles/queries.ts';
import {
  deleteConfirmation,
  deleteNeedless,
  openConfirmations,
  type Request,
  takeOverdue,
  waiveForInvited,
} from './queries.ts';

const NEWS = {
  'enrollment.homeAsked': 'HomeConfirmationAsked',
  'enrollment.homeReminded': 'HomeConfirmationOverdue',
} as const;

async function tellOfficers(
  ctx: Context,
  type: keyof typeof NEWS,
  requests: readonly Request[],
): Promise<void> {
  const officersOf = new Map<string, string[]>();
  const changes: Change[] = [];
  for (const { enrollmentId, homeInstitutionId: home } of requests) {
    const userIds =
      officersOf.get(home) ??
      (await findHolderIds(ctx, HOME_ROLES, equals('users.institution_id', home)));
    officersOf.set(home, userIds);
    changes.push({ type, entityId: enrollmentId, notify: { type: NEWS[type], userIds } });
  }
  await recordChanges(ctx, changes);
}

async function ask(ctx: Context, which: Condition): Promise<void> {
  await tellOfficers(ctx, 'enrollment.homeAsked', await openConfirmations(ctx, which));
}

export const followApplication: ChangeHandler = async (ctx, { type, entityId, details }) => {
  // The university's word was on an earlier application.
  if (details?.application?.isRepeated) await deleteConfirmation(ctx, entityId);
  if (details?.application?.activity.needsHomeConfirmation)
    await ask(ctx, equals('enrollments.id', entityId));
  if (type === 'activity.amended') {
    await deleteNeedless(ctx, entityId);
    await ask(ctx, equals('activities.id', entityId));
  }
  if (type === 'enrollment.invited' && (await waiveForInvited(ctx, entityId)))
    await recordChange(ctx, { type: 'enrollment.homeWaived', entityId });
};

/** The amendment that postponed their activity may also have begun to ask for confirmations. */
export const followReopened: ChangesHandler = async (ctx, changes) => {
  const ids = changes.flatMap(({ type, entityId }) =>
    type === 'enrollment.reopened' ? entityId : [],
  );
  if (ids.length > 0) await ask(ctx, among('enrollments.id', ids));
};

export function remindOfficers(ctx: Context): Promise<void> {
  return ctx.transaction(async () =>
    tellOfficers(ctx, 'enrollment.homeReminded', await takeOverdue(ctx)),
  );
}
