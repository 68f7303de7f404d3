import type { UserActor } from '#domain/access/actor.ts';
import { type CommunityRole, GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { newId } from '#domain/platform/ids.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { FIRST_TERMS_VERSION } from '#domain/site/terms.ts';
import { insertCommunity, upsertMembership } from '../features/communities/queries/write.ts';
import { type Theme, THEMES } from './content/themes.ts';
import type { Campus, Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

export interface DemoCommunity {
  id: string;
  theme: Theme;
  /** The universities whose coordinators offer activities in it. The first provides it. */
  hosts: Campus[];
  owner: UserActor;
  students: UserActor[];
}

const HIGHLIGHTED = 4;

async function addCommunity(
  stage: Stage,
  { id, theme, hosts, owner, students }: DemoCommunity,
  index: number,
): Promise<void> {
  const [name, pitch, topic, goals] = theme;
  const ctx = stage.as(owner, -480 + index * 3);
  const now = ctx.clock.now();
  await insertCommunity(ctx, {
    id,
    status: 'Approved',
    name,
    shortDescription: pitch,
    description: `We bring together students, researchers and staff who care about **${topic}**, whatever their discipline.\n\n## What we do\n\n- Run courses, workshops and events that are open to the whole alliance\n- Help each other find supervisors, placements and project partners\n- Meet online on the first Thursday of each month`,
    partnerInstitutionsDetails: hosts
      .map(({ institution }) => `- **${institution.name}**, ${institution.city}`)
      .join('\n'),
    sdgs: goals.map((goal) => nth(SDGS, goal - 1)),
    requiresJoinValidation: index % 5 === 3,
    isForumVisible: index % 4 !== 3,
    isHighlighted: index < HIGHLIGHTED,
    providerId: nth(hosts, 0).institution.id,
    creatorId: owner.userId,
    createdAt: now,
    publishedAt: now,
  });

  const roles = new Map<UserActor, CommunityRole>([
    ...students.map((student) => [student, 'Member'] as const),
    ...hosts.map(({ coordinator }) => [coordinator, 'ActivityOwner'] as const),
    [owner, 'Owner'],
  ]);
  for (const [{ userId }, role] of roles) {
    await upsertMembership(ctx, {
      id: newId('Membership'),
      communityId: id,
      userId,
      role,
      status: 'Accepted',
      termsVersion: FIRST_TERMS_VERSION,
      requestedAt: now,
    });
  }
}

export async function seedCommunities(stage: Stage, cast: Cast): Promise<DemoCommunity[]> {
  const communities: DemoCommunity[] = [];
  for (const [index, theme] of THEMES.entries()) {
    const isGlobal = index === THEMES.length - 1;
    const hosts = [0, 2, 5].map((offset) => nth(cast.campuses, index + offset));
    const students = cast.students.filter((_, place) => (place + index) % (3 + (index % 5)) === 0);
    const community = {
      id: isGlobal ? GLOBAL_COMMUNITY_ID : newId('Community'),
      theme,
      hosts,
      owner:
        index % cast.campuses.length === 0
          ? cast.accounts.CommunityCoordinator
          : nth(hosts, 0).coordinator,
      students: index === 0 || index % 4 === 1 ? [...students, cast.accounts.Student] : students,
    };
    if (!isGlobal) await addCommunity(stage, community, index);
    communities.push(community);
  }
  return communities;
}
