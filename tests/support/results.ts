import { enrollmentBulkEndpoints } from '#domain/enrollments/bulk.ts';
import { resultEndpoints } from '#domain/results/contract.ts';
import {
  AFTER_THE_ACTIVITY,
  apply,
  publishActivity,
  publishBadge,
  versionOf,
} from './activities.ts';

/** A new activity with a badge, in which these students took part. The clock is left after its end. */
export async function holdCourse(campus, staff, students, prepare) {
  const activity = await publishActivity(staff, { applicationFlow: 'AutoEnrollment' });
  await publishBadge(staff, activity);
  await prepare?.(activity);
  const enrollments = [];
  for (const student of students) enrollments.push(await apply(student, activity));
  campus.clock.set(AFTER_THE_ACTIVITY);
  await staff.coordinator.call(enrollmentBulkEndpoints.markAttendance, {
    items: enrollments.map(versionOf),
    participated: true,
  });
  return { activity, enrollments };
}

/** Runs a command on an activity's result sheet as the caller now sees it. */
export async function onSheet(organiser, command, { id: activityId }, more) {
  const [sheet] = await organiser.call(resultEndpoints.getSheets, { ids: [activityId] });
  return organiser.call(resultEndpoints[command], {
    activityId,
    expectedVersion: sheet.version,
    ...more,
  });
}

/** Runs a command on a released result as the caller now sees it. */
export async function onResult(caller, endpoint, { id }, more) {
  return caller.call(endpoint, { ...versionOf(await caller.get(resultEndpoints, id)), ...more });
}

export async function releaseResults(organiser, activity, items) {
  await onSheet(organiser, 'save', activity, { items });
  return onSheet(organiser, 'release', activity);
}

export const codeOf = ({ transcriptUrl }) => transcriptUrl.split('/').at(-2);
