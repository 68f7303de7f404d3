import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { equals } from '#api/platform/db/conditions.ts';
import { traitsArray } from '#api/platform/db/policy-sql.ts';
import { prewritten } from '#api/platform/db/prewritten.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { TraitOf } from '#domain/access/policy.ts';
import type { sitePolicy } from '#domain/site/policy.ts';
import { activityTies } from '../activities/queries/access.ts';
import { communityAccess } from '../communities/queries/access.ts';

type SiteTrait = TraitOf<typeof sitePolicy>;

const siteTraits = prewritten((actor) =>
  traitsArray<SiteTrait>({
    communityOwner: sql<boolean>`exists (select from communities where ${communityAccess.allows(actor, 'manage')})`,
    communityModerator: sql<boolean>`exists (select from communities where ${communityAccess.allows(actor, 'moderate')})`,
    author: sql<boolean>`exists (select from communities where ${communityAccess.allows(actor, 'createActivity')})`,
    reviewer: sql<boolean>`exists (select from reviewers where ${equals('user_id', userIdOf(actor))})`,
    // Expecting an early match, `exists` would read every activity for someone who organises none.
    organiser: sql<boolean>`(select count(*) > 0 from activities where ${activityTies(actor).organiser})`,
  }),
);

export async function findSiteTraits({ db, actor }: Context): Promise<SiteTrait[]> {
  if (actor.kind !== 'user') return [];
  return (await db.selectNoFrom(siteTraits(actor).as('traits')).executeTakeFirstOrThrow()).traits;
}
