import { insertRows } from '#api/platform/db/sets.ts';
import { newId } from '#domain/platform/ids.ts';

/** Puts many new people into an activity at once, all waiting or all enrolled. Gives the enrollments. */
export async function addCrowd({ ctx }, activity, state, size) {
  const now = ctx.clock.now();
  const users = Array.from({ length: size }, (_, index) => {
    const id = newId('User');
    return {
      id,
      email: `${id}@people.example`,
      name: 'Ana',
      surname: `Example ${index}`,
      language: 'en',
      sendNotifications: false,
      createdAt: now,
      confirmedAt: now,
    };
  });
  const enrollments = users.map(({ id }, index) => ({
    id: newId('Enrollment'),
    activityId: activity.id,
    applicantId: id,
    state,
    ownerStatus: state === 'Waiting' ? 'Pending' : 'Approved',
    waitingRank: state === 'Waiting' ? index + 1 : null,
    termsVersion: 1,
    appliedAt: now,
  }));
  await insertRows(ctx.db, 'users', users);
  await insertRows(ctx.db, 'enrollments', enrollments);
  return enrollments;
}

export function catalogueOf(size, title = 'Course') {
  const rows = Array.from(
    { length: size },
    (_, index) =>
      `C${index},${title} ${index},A week on topic ${index % 97},Workshop,2027-02-20,2027-03-15,2027-04-01,2027-04-10,09:00,17:00`,
  );
  return [
    'externalId,title,shortDescription,offerType,offerStartDate,offerEndDate,periodStartDate,periodEndDate,startTime,endTime',
    ...rows,
  ].join('\n');
}

export const attendanceOf = (enrollments) =>
  ['id,participated', ...enrollments.map(({ id }) => `${id},yes`)].join('\n');
