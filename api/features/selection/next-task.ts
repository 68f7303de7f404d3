import type { Context } from '#api/platform/context.ts';
import type { Task } from '#domain/selection/contract.ts';
import type { TaskKind } from '#domain/selection/vocabulary.ts';
import { type ActivityRecord, findActivities } from '../activities/queries/read.ts';
import { type Backlog, findBacklogs } from './queries/backlog.ts';

function nextTask(
  { status, progress, hasCommittee, badgeId }: ActivityRecord,
  backlog: Backlog,
): Task | undefined {
  if (progress.isCancelled || status === 'Rejected') return undefined;
  if (status !== 'Approved')
    return { kind: status === 'Draft' ? 'Submit' : 'AwaitApproval', count: 0 };
  const { undecided, unscored, heldByHome, waitingForHome, offered, enrolled, participated } =
    backlog;
  const inOrder: [TaskKind, number][] = [
    ['MarkAttendance', progress.hasReachedLastDay ? enrolled : 0],
    ['RecordResults', backlog.lackingResult],
    ['ReleaseResults', backlog.unreleased],
    ['IssueBadges', badgeId ? participated : 0],
    ['AwaitScores', unscored],
    [hasCommittee ? 'FillPlaces' : 'Decide', undecided - heldByHome],
    ['AwaitHome', heldByHome + (progress.hasBegun ? 0 : waitingForHome)],
    ['AwaitAnswers', offered],
  ];
  const [kind, count = 0] = inOrder.find(([, waiting]) => waiting > 0) ?? [];
  if (kind) return { kind, count };
  return progress.applicationStatus === 'Open' ? { kind: 'AwaitApplications', count } : undefined;
}

/** For the activities that the actor manages, and in which something is still to happen. */
export async function findTasks(
  ctx: Context,
  { ids }: { ids: string[] },
): Promise<{ id: string; task: Task }[]> {
  const managed = (await findActivities(ctx, ids)).filter(({ allowedActions }) =>
    allowedActions.includes('manage'),
  );
  const backlogs = await findBacklogs(
    ctx,
    managed.map(({ id }) => id),
  );
  return managed.flatMap((activity) => {
    const backlog = backlogs.get(activity.id);
    const task = backlog && nextTask(activity, backlog);
    return task ? { id: activity.id, task } : [];
  });
}
