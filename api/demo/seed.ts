import type { Context } from '../platform/context.ts';
import { seedActivities } from './activities.ts';
import { seedAttendance } from './attendance.ts';
import { seedCommunities } from './communities.ts';
import { seedDemographics } from './demographics.ts';
import { seedEditorial } from './editorial.ts';
import { seedEnrollments } from './enrollments.ts';
import { seedFeedback } from './feedback.ts';
import { seedForums } from './forums.ts';
import { seedIdentities } from './identities.ts';
import { seedIntegrations } from './integrations.ts';
import { seedInterests } from './interests.ts';
import { seedLogos } from './logos.ts';
import { seedModeration } from './moderation.ts';
import { seedNewsletters } from './newsletters.ts';
import { seedOrganising } from './organising.ts';
import { seedPeople } from './people.ts';
import { seedResults } from './results.ts';
import { seedSelection } from './selection.ts';
import { setStage } from './stage.ts';
import { seedTimetables } from './timetables.ts';
import { seedWaitingList } from './waiting-list.ts';
import { seedWallets } from './wallets.ts';

/** An invented alliance, with its dates set around today. */
export async function seedDemo(ctx: Context): Promise<void> {
  const stage = setStage(ctx);
  const cast = await seedPeople(stage);
  await seedDemographics(stage, cast);
  await seedLogos(stage, cast);
  await seedIdentities(stage, cast);
  await seedEditorial(stage, cast);
  await seedNewsletters(stage, cast);
  const communities = await seedCommunities(stage, cast);
  await seedModeration(stage, cast, communities, await seedForums(stage, communities));
  const activities = await seedActivities(stage, cast, communities);
  await seedEnrollments(stage, cast, activities);
  await seedInterests(stage, cast, activities);
  await seedWaitingList(stage, cast);
  await seedSelection(stage, cast);
  await seedWallets(stage, cast);
  await seedOrganising(stage, cast, activities);
  const staged = await seedTimetables(stage, cast);
  await seedAttendance(stage, cast, staged);
  await seedResults(stage, cast, activities, staged.programme);
  await seedFeedback(stage, staged.programme);
  await seedIntegrations(stage, cast);
}
