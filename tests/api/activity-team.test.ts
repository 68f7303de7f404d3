import { describe, expect, test } from 'vitest';
import { administrationEndpoints as administration } from '#domain/accounts/administration.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { organisingEndpoints as organising } from '#domain/activities/organising.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { apply, COMPLETE_ACTIVITY, publishActivity, versionOf } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addInstitution, addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;
const create = (fields, author = coordinator) =>
  author.call(activities.create, { ...COMPLETE_ACTIVITY, ...fields });

describe('the team', () => {
  test('a co-organiser from nowhere has every right but handover, until removed', async () => {
    const [activity, helper] = [await publishActivity(staff), await addUser(campus)];
    const applied = await apply(await addUser(campus), activity);
    const shared = await coordinator.call(organising.addCoOrganiser, {
      ...versionOf(activity),
      userId: helper.id,
    });
    const withHelper = { ...versionOf(shared), userId: helper.id };

    expect(await refusal(coordinator.call(organising.addCoOrganiser, withHelper))).toBe(
      'ALREADY_ORGANISER',
    );
    expect((await helper.call(enrollments.accept, versionOf(applied))).state).toBe('Enrolled');
    expect(await refusal(helper.call(organising.handOver, withHelper))).toBe('FORBIDDEN');
    await coordinator.call(organising.removeCoOrganiser, withHelper);
    expect(await helper.get(enrollments, applied.id)).toBeUndefined();
  });

  test('a handover ends the last coordinator’s rights, unless they stay on', async () => {
    const [draft, heir] = [await create({ title: 'Inherited' }), await addUser(campus)];
    expect(
      await coordinator.call(organising.handOver, { ...versionOf(draft), userId: heir.id }),
    ).toBeNull();
    expect(await campus.subjectsTo(heir)).toEqual(['You are now the coordinator of “Inherited”']);
    const back = {
      ...versionOf(await heir.get(activities, draft.id)),
      userId: coordinator.id,
      keepAsCoOrganiser: true,
    };
    expect(await heir.call(organising.handOver, back)).toMatchObject({
      coordinatorId: coordinator.id,
      coOrganiserIds: [heir.id],
    });
  });

  test('the coordinating institutions change without approval', async () => {
    const [activity, { id }] = [await publishActivity(staff), await addInstitution(campus)];
    await coordinator.call(organising.setInstitutions, {
      ...versionOf(activity),
      institutionIds: [id],
    });
    expect(await campus.visitor.nodes(activities.list, { institutions: [id] })).toMatchObject([
      { id: activity.id },
    ]);
  });
});

test('a suspended person is given no duty and no place', async () => {
  const [activity, person, admin] = [
    await publishActivity(staff),
    await addUser(campus),
    await addUser(campus, { roles: ['Admin'] }),
  ];
  await admin.call(administration.suspend, { id: person.id });
  const userId = person.id;
  for (const endpoint of [organising.handOver, organising.addCoOrganiser])
    expect(await refusal(coordinator.call(endpoint, { ...versionOf(activity), userId }))).toBe(
      'NOT_FOUND',
    );
  expect(
    await refusal(coordinator.call(enrollments.invite, { activityId: activity.id, userId })),
  ).toBe('NOT_FOUND');
});
