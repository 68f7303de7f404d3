import { describe, expect, test } from 'vitest';
import { activityAmendmentEndpoints as amending } from '#domain/activities/amending.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator, approver, institution } = staff;
const amend = (activity, fields, author = coordinator) =>
  author.call(amending.propose, { ...versionOf(activity), ...fields });
const stateOf = async ({ id }) => (await coordinator.get(enrollments, id)).state;

describe('an amendment', () => {
  test('takes effect only once approved, keeps enrollments, and offers the new places', async () => {
    const activity = await publishActivity(staff, {
      title: 'Old name',
      applicationFlow: 'AutoEnrollment',
      maximumEnrollments: 1,
    });
    const student = await addUser(campus);
    const applied = [await apply(student, activity), await apply(await addUser(campus), activity)];
    const proposed = await amend(activity, {
      title: 'New name',
      maximumEnrollments: 2,
      sdgs: activity.sdgs,
    });

    expect(await campus.visitor.get(activities, activity.id)).toMatchObject({
      title: 'Old name',
      amendment: null,
    });
    expect(
      await approver.nodes(activities.list, { scope: 'AwaitingReview', titlePattern: 'Old name' }),
    ).toMatchObject([
      {
        amendment: {
          changes: [
            { field: 'title', before: ['Old name'], after: ['New name'] },
            { field: 'maximumEnrollments', before: ['1'], after: ['2'] },
          ],
        },
      },
    ]);
    expect(await refusal(amend(proposed, { title: 'Third name' }))).toBe('AMENDMENT_PENDING');
    expect(await refusal(coordinator.call(amending.approve, versionOf(proposed)))).toBe(
      'FORBIDDEN',
    );

    expect(await approver.call(amending.approve, versionOf(proposed))).toMatchObject({
      title: 'New name',
      version: proposed.version + 1,
    });
    expect(await Promise.all(applied.map(stateOf))).toEqual(['Enrolled', 'Offered']);
    expect(await campus.subjectsTo(student)).toContain('The details of “New name” have changed');
  });

  test('moves the activity in the finder when it moves its dates', async () => {
    const proposed = await amend(await publishActivity(staff, { title: 'Postponed' }), {
      periodEndDate: '2027-06-01',
    });
    await approver.call(amending.approve, versionOf(proposed));
    campus.clock.set('2027-05-01T10:00:00Z');
    expect(await campus.visitor.nodes(activities.list, { titlePattern: 'Postponed' })).toHaveLength(
      1,
    );
  });

  test('must change something, leave the activity complete, and keep the places that are held', async () => {
    const activity = await publishActivity(staff, { applicationFlow: 'AutoEnrollment' });
    expect(await refusal(amend(activity, { title: activity.title }))).toBe('NOTHING_CHANGED');
    expect(await refusal(amend(activity, { description: null }))).toBe('REQUIRED');
    const proposed = await amend(activity, { maximumEnrollments: 1 });
    for (const student of [await addUser(campus), await addUser(campus)])
      await apply(student, activity);
    expect(await refusal(approver.call(amending.approve, versionOf(proposed)))).toBe(
      'FEWER_PLACES_THAN_HELD',
    );
  });

  test('cannot be swapped under an approver, and a rejection gives its reason', async () => {
    const seen = await amend(await publishActivity(staff, { title: 'Swapped' }), {
      location: 'Cluj',
    });
    const swapped = await amend(await coordinator.call(amending.withdraw, versionOf(seen)), {
      location: 'Bali',
    });
    expect(await refusal(approver.call(amending.approve, versionOf(seen)))).toBe(
      'VERSION_CONFLICT',
    );
    expect(
      await approver.call(amending.reject, { ...versionOf(swapped), reason: 'Too far.' }),
    ).toMatchObject({ location: null });
    const mail = (await campus.mailTo(coordinator.email)).find(({ subject }) =>
      subject.includes('amendment to “Swapped”'),
    );
    expect(mail.text).toContain('Reason: Too far.');
  });

  test('is not approved by the administrator who proposed it', async () => {
    const both = await addUser(campus, { institution, roles: ['LocalAdmin', 'OfferApprover'] });
    const proposed = await amend(await publishActivity(staff), { location: 'Cluj' }, both);
    expect(await refusal(both.call(amending.approve, versionOf(proposed)))).toBe('FORBIDDEN');
  });
});
