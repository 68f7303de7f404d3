import type { Context } from '#api/platform/context.ts';
import type { EnrollmentEvent } from '#domain/enrollments/lifecycle.ts';
import type { EnrollmentState } from '#domain/enrollments/vocabulary.ts';
import { after, earliest, HOUR } from '#domain/platform/time.ts';
import type { ActivityRecord } from '../activities/queries/read.ts';
import { nextWaitingRank } from './queries/waiting-list.ts';
import type { Movable } from './situation.ts';

type StateColumns = Pick<
  Movable,
  'state' | 'waitingRank' | 'offerExpiresAt' | 'offerDueAt' | 'rankAtClose'
>;

function rankAtCloseOf(event: EnrollmentEvent, before?: Movable): number | null {
  if (!before) return null;
  const { state, waitingRank, offerExpiresAt, offerDueAt } = before;
  if (event === 'close' || event === 'cancel') return state === 'Offered' ? 0 : waitingRank;
  const wasCutShort = offerDueAt !== null && offerDueAt !== offerExpiresAt;
  return event === 'expire' && wasCutShort ? 0 : null;
}

/** Gives the columns that go with a state, for one enrollment after another that has the same event. */
export function stateColumns(
  ctx: Context,
  activity: ActivityRecord,
  event: EnrollmentEvent,
): (state: EnrollmentState, before?: Movable) => Promise<StateColumns> {
  const dueAt = after(ctx.clock.now(), activity.offerHours * HOUR);
  const isWalkIn = (event === 'invite' || event === 'inviteAgain') && activity.progress.hasBegun;
  const offer = isWalkIn
    ? { offerExpiresAt: dueAt, offerDueAt: null }
    : { offerExpiresAt: earliest(dueAt, activity.periodEndsAt), offerDueAt: dueAt };
  let rank: number | undefined;

  return async (state, before) => {
    if (state === 'Waiting') rank = rank ? rank + 1 : await nextWaitingRank(ctx, activity.id);
    return {
      state,
      waitingRank: state === 'Waiting' ? (rank ?? null) : null,
      rankAtClose: rankAtCloseOf(event, before),
      ...(state === 'Offered' ? offer : { offerExpiresAt: null, offerDueAt: null }),
    };
  };
}
