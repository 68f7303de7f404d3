import { numberChanges } from '#api/platform/changes/queries.ts';
import type { Context } from '#api/platform/context.ts';
import { hasScope } from '#domain/access/actor.ts';
import type { changeEndpoints, ChangeFeed } from '#domain/changes/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { type EntityKind, kindOfId } from '#domain/platform/ids.ts';
import type { KeyScope } from '#domain/platform/key-scopes.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { findActivities } from '../activities/queries/read.ts';
import { findListedAssertionIds } from '../assertions/queries/read.ts';
import { findBadges } from '../badges/queries/read.ts';
import { findCommunities } from '../communities/queries/read.ts';
import { findEnrollments } from '../enrollments/queries/read.ts';
import { findInstitutions } from '../institutions/queries.ts';
import { findLoggedChanges, type LoggedChange } from './queries.ts';

interface Followed {
  kind: EntityKind;
  scope: KeyScope;
  findVisible: (ctx: Context, ids: string[]) => Promise<{ id: string }[]>;
}

const FOLLOWED: Followed[] = [
  { kind: 'Activity', scope: 'ReadCatalogue', findVisible: findActivities },
  { kind: 'Badge', scope: 'ReadCatalogue', findVisible: findBadges },
  { kind: 'Community', scope: 'ReadCatalogue', findVisible: findCommunities },
  { kind: 'Institution', scope: 'ReadCatalogue', findVisible: findInstitutions },
  { kind: 'Enrollment', scope: 'ReadEnrollments', findVisible: findEnrollments },
  { kind: 'Assertion', scope: 'ReadAssertions', findVisible: findListedAssertionIds },
];

/** One call looks at this many log rows for each that it may return, so its cost is bounded. */
const SCAN_FACTOR = 5;

/** Nobody can tell any more who could see what has gone, and its bare id gives nothing away. */
const isRemoval = ({ type }: LoggedChange): boolean => /\.(deleted|erased)$/.test(type);

export async function listChanges(
  ctx: Context,
  { after = '0', first }: InputOf<typeof changeEndpoints.list>,
): Promise<ChangeFeed> {
  const { actor } = ctx;
  sitePolicy.enforce(actor, 'readChanges', { traits: [] });
  const followed = FOLLOWED.filter(
    ({ scope }) => actor.kind !== 'service' || hasScope(actor, scope),
  );
  await numberChanges(ctx);
  const limit = first * SCAN_FACTOR;
  const scanned = await findLoggedChanges(ctx, {
    after: Number(after),
    kinds: followed.map(({ kind }) => kind),
    limit,
  });

  const visibleIds = new Set<string>();
  for (const { kind, findVisible } of followed) {
    const ids = scanned.map(({ entityId }) => entityId).filter((id) => kindOfId(id) === kind);
    if (ids.length > 0) for (const { id } of await findVisible(ctx, ids)) visibleIds.add(id);
  }
  const readable = scanned.filter((change) => visibleIds.has(change.entityId) || isRemoval(change));
  const isCut = readable.length > first;
  const changes = readable.slice(0, first);
  return {
    changes: changes.map((change) => ({ ...change, isRemoval: isRemoval(change) })),
    cursor: String((isCut ? changes : scanned).at(-1)?.position ?? after),
    hasMore: isCut || scanned.length === limit,
  };
}
