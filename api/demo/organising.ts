import type { Versioned } from '#domain/platform/fields.ts';
import { activityAmendments } from '../features/activities/amendments.ts';
import { cancelActivity } from '../features/activities/cancellation.ts';
import { getActivity } from '../features/activities/queries/read.ts';
import { addCoOrganiser } from '../features/activities/team.ts';
import { annotate } from '../features/enrollments/handling.ts';
import { listEnrollments } from '../features/enrollments/queries/list.ts';
import type { DemoActivity } from './activities.ts';
import type { Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

const NOTES = ['Strong statement. Ask about travel funding.', 'Needs a step-free room.'];

/** What organisers do after approval: a team, notes, an amendment and a cancellation. */
export async function seedOrganising(
  stage: Stage,
  cast: Cast,
  activities: DemoActivity[],
): Promise<void> {
  const open = activities.filter(({ phase }) => phase === 'open');
  const own = open.filter(({ coordinator }) => coordinator === cast.accounts.ActivityCoordinator);
  const ctx = stage.as(cast.accounts.ActivityCoordinator, -1);
  const latest = async ({ activity: { id } }: DemoActivity): Promise<Versioned> => ({
    id,
    expectedVersion: (await getActivity(stage.system, id)).version,
  });

  for (const [index, demo] of own.entries()) {
    const activityId = demo.activity.id;
    await addCoOrganiser(ctx, {
      ...(await latest(demo)),
      userId: nth(cast.campuses.slice(1), index).coordinator.userId,
    });
    const { edges } = await listEnrollments(ctx, {
      scope: 'Managed',
      activityId,
      sortField: 'ApplicationDate',
    });
    const first = edges[0]?.node;
    if (first)
      await annotate(ctx, {
        id: first.id,
        expectedVersion: first.version,
        organiserNotes: nth(NOTES, index),
      });
  }

  const amended = nth(own, 0);
  await activityAmendments.propose(ctx, {
    ...(await latest(amended)),
    maximumEnrollments: 60,
    offerEndDate: stage.date(amended.days.closes + 5),
  });

  const cancelled = nth(
    open.filter((demo) => !own.includes(demo)),
    3,
  );
  await cancelActivity(stage.as(cancelled.coordinator, -1), {
    ...(await latest(cancelled)),
    reason: 'The venue is being renovated. We hope to run it next year.',
  });
}
