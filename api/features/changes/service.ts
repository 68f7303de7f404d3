import type { Context } from '#api/platform/context.ts';
import { hasScope, institutionIdOf } from '#domain/access/actor.ts';
import type { changeEndpoints, ChangeFeed } from '#domain/changes/contract.ts';
import { FOLLOWED_KINDS, FOLLOWED_SCOPES, type FollowedKind } from '#domain/changes/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { findActivities } from '../activities/queries/read.ts';
import { findListedAssertionIds } from '../assertions/queries/read.ts';
import { findBadges } from '../badges/queries/read.ts';
import { findCommunities } from '../communities/queries/read.ts';
import { findVisibleEnrollmentIds } from '../enrollments/queries/read.ts';
import { findInstitutions } from '../institutions/queries.ts';
import {
  findKeyPosition,
  findLastPosition,
  findLoggedChanges,
  type LoggedChange,
} from './queries/log.ts';
import { settleChanges } from './settling.ts';

type Reading = InputOf<typeof changeEndpoints.list>;
type FindVisible = (ctx: Context, ids: string[]) => Promise<{ id: string }[]>;

const FIND_VISIBLE: Record<FollowedKind, FindVisible> = {
  Activity: findActivities,
  Badge: findBadges,
  Community: findCommunities,
  Institution: findInstitutions,
  Enrollment: findVisibleEnrollmentIds,
  Assertion: findListedAssertionIds,
};

/** One call looks at this many log rows for each that it may return, so its cost is bounded. */
const SCAN_FACTOR = 5;

/** Nobody can tell any more who could see what has gone, and its bare id gives nothing away. */
const isGone = ({ type }: LoggedChange): boolean => /\.(deleted|erased)$/.test(type);

/** The part of the log, as far as it is settled, that the actor may read. */
export async function readChanges(
  ctx: Context,
  { after = '0', first }: Reading,
): Promise<ChangeFeed> {
  const { actor } = ctx;
  const kinds = FOLLOWED_KINDS.filter(
    (kind) => actor.kind !== 'service' || hasScope(actor, FOLLOWED_SCOPES[kind]),
  );
  const limit = first * SCAN_FACTOR;
  const scanned = await findLoggedChanges(ctx, { after: Number(after), kinds, limit });

  const visibleIds = new Set<string>();
  for (const kind of kinds) {
    const ids = scanned.map(({ entityId }) => entityId).filter((id) => kindOfId(id) === kind);
    if (ids.length > 0) for (const { id } of await FIND_VISIBLE[kind](ctx, ids)) visibleIds.add(id);
  }
  // An assertion's id opens it, so a move is told only to the institution that the student left,
  // and only to a key that was there before it.
  const isLeaving = ({ formerInstitutionId: from }: LoggedChange): boolean =>
    from !== null && from === institutionIdOf(actor);
  const since =
    actor.kind === 'service' && scanned.some(isLeaving)
      ? await findKeyPosition(ctx, actor.keyId)
      : 0;
  const isLost = (change: LoggedChange): boolean =>
    isLeaving(change) && change.position > since && !visibleIds.has(change.entityId);
  const readable = scanned
    .map((change) => ({ ...change, isRemoval: isGone(change) || isLost(change) }))
    .filter(({ entityId, isRemoval }) => isRemoval || visibleIds.has(entityId));
  const isCut = readable.length > first;
  const changes = readable.slice(0, first);
  return {
    changes,
    cursor: String((isCut ? changes : scanned).at(-1)?.position ?? after),
    hasMore: isCut || scanned.length === limit,
  };
}

export async function listChanges(ctx: Context, reading: Reading): Promise<ChangeFeed> {
  sitePolicy.enforce(ctx.actor, 'readChanges', { traits: [] });
  await settleChanges(ctx);
  // The log's end never moves back, so such a cursor is of another log than this.
  if (reading.after && Number(reading.after) > (await findLastPosition(ctx)))
    throw new Refusal(problem('CURSOR_PAST_END', 'after'));
  return readChanges(ctx, reading);
}
