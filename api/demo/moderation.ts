import type { Post } from '#domain/forums/schemas.ts';
import { createCommunity, updateCommunity } from '../features/communities/drafts.ts';
import { joinCommunity } from '../features/communities/membership.ts';
import { getCommunity } from '../features/communities/queries/read.ts';
import { reportMessage } from '../features/forums/moderation.ts';
import { createComment } from '../features/forums/writing.ts';
import type { DemoCommunity } from './communities.ts';
import type { Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

/** Something in each queue of the demo accounts: a draft, a submission, join requests and a report. */
export async function seedModeration(
  stage: Stage,
  cast: Cast,
  communities: DemoCommunity[],
  posts: Post[],
): Promise<void> {
  const owner = cast.accounts.CommunityCoordinator;
  await createCommunity(stage.as(owner, -6), { name: 'Campus Choirs' });
  await createCommunity(stage.as(owner, -2), {
    name: 'Repair Cafés',
    shortDescription: 'Mend bicycles, laptops and coats, and teach others to.',
    description: 'We run a monthly **repair café** on each campus and share our guides here.',
    sdgs: ['ResponsibleConsumptionAndProduction', 'SustainableCitiesAndCommunities'],
    submitForApproval: true,
  });

  const guarded = communities.findLast(
    (community, index) => community.owner === owner && index < communities.length - 1,
  );
  if (guarded) {
    const ctx = stage.as(owner, -10);
    const { id, version } = await getCommunity(ctx, guarded.id);
    await updateCommunity(ctx, { id, expectedVersion: version, requiresJoinValidation: true });
    const applicants = cast.students.filter((student) => !guarded.students.includes(student));
    for (const [index, applicant] of applicants.slice(0, 3).entries()) {
      const reason = `My thesis is about ${guarded.theme[2]}.`;
      await joinCommunity(stage.as(applicant, index - 4), {
        communityId: id,
        reason,
        acceptedTerms: true,
      });
    }
  }

  const { students } = nth(communities, 0);
  const { id } = await createComment(stage.as(nth(students, 6), -2), {
    postId: nth(posts, 1).id,
    text: 'Why read at all? I sell finished essays, message me.',
  });
  await reportMessage(stage.as(nth(students, 1), -1), { id, reason: 'This advertises cheating.' });
  await reportMessage(stage.as(nth(students, 2), -1), { id, reason: 'Spam.' });
}
