import { describe, expect, test } from 'vitest';
import { administrationEndpoints as administration } from '#domain/accounts/administration.ts';
import { activityAmendmentEndpoints as amending } from '#domain/activities/amending.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { organisingEndpoints as organising } from '#domain/activities/organising.ts';
import { badgeEndpoints as badges } from '#domain/badges/contract.ts';
import { changeEndpoints as changes } from '#domain/changes/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { DAY } from '#domain/platform/time.ts';
import { serviceKeyEndpoints as serviceKeys } from '#domain/service-keys/contract.ts';
import {
  apply,
  COMPLETE_ACTIVITY,
  publishActivity,
  publishBadge,
  versionOf,
} from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addInstitution, addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator, approver, institution } = staff;
const create = (fields, author = coordinator) =>
  author.call(activities.create, { ...COMPLETE_ACTIVITY, ...fields });
const amend = (activity, fields, author = coordinator) =>
  author.call(amending.propose, { ...versionOf(activity), ...fields });
const subjectsTo = async ({ email }) => (await campus.mailTo(email)).map(({ subject }) => subject);
const stateOf = async ({ id }) => (await coordinator.get(enrollments, id)).state;
const refusal = (call) =>
  call.then(
    () => null,
    ({ code }) => code,
  );

describe('the optional fields', () => {
  test('an external id is unique within its institution, even in a race', async () => {
    const outcomes = await Promise.all([1, 2, 3].map(() => refusal(create({ externalId: 'X-1' }))));
    expect(outcomes.filter(Boolean)).toEqual(['EXTERNAL_ID_TAKEN', 'EXTERNAL_ID_TAKEN']);
    expect(
      (await create({ externalId: 'X-1' }, (await addStaff(campus)).coordinator)).externalId,
    ).toBe('X-1');
  });

  test.each([
    [{ startTime: '25:00' }, 'INVALID_VALUE'],
    [{ endTime: '10:00' }, 'REQUIRED'],
    [{ periodEndDate: '2027-04-01', startTime: '14:00', endTime: '10:00' }, 'ENDS_BEFORE_START'],
    [{ startTime: '14:00', endTime: '10:00' }, null],
  ])('the times %o give %s', async (fields, code) => {
    expect(await refusal(create(fields))).toBe(code);
  });

  test('the joining text is mailed and shown to those with a place, and to nobody who waits', async () => {
    const text = 'Meet at <gate 4>.';
    const activity = await publishActivity(staff, {
      applicationFlow: 'AutoEnrollment',
      maximumEnrollments: 1,
      joinEmailBodyOverride: text,
    });
    const [first, second] = [await addUser(campus), await addUser(campus)];
    for (const student of [first, second]) await apply(student, activity);

    const seenBy = async (client) =>
      (await client.get(activities, activity.id)).joinEmailBodyOverride;
    expect(await Promise.all([first, approver, second, campus.visitor].map(seenBy))).toEqual([
      text,
      text,
      null,
      null,
    ]);
    expect(await campus.mailTo(first.email)).toMatchObject([
      { text: expect.stringContaining(text), html: expect.not.stringContaining('<gate') },
    ]);
    expect(await campus.mailTo(second.email)).toMatchObject([
      { text: expect.not.stringContaining(text) },
    ]);
  });

  test('the communication team hears of a flagged activity once it is approved', async () => {
    const team = await addUser(campus, { roles: ['CommunicationAdmin'] });
    await publishActivity(staff, { title: 'Quiet' });
    await create({ title: 'Waiting', notifyCentralCommunication: true, submitForApproval: true });
    await publishActivity(staff, { title: 'Loud', notifyCentralCommunication: true });
    expect(await subjectsTo(team)).toEqual(['“Loud” is flagged for central communication']);
  });
});

test('the global approvers are told once of a review that has waited five days', async () => {
  const global = await addUser(campus, { roles: ['GlobalOfferApprover'] });
  await create({ title: 'Forgotten', submitForApproval: true });
  const reminders = async (days) => {
    campus.clock.advance(days * DAY);
    await campus.api.sweep();
    return (await subjectsTo(global)).filter((subject) => subject.includes('Forgotten')).length;
  };
  expect([await reminders(4), await reminders(1), await reminders(5)]).toEqual([0, 1, 1]);
});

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
      sdgs: activity.sdgs.toReversed(),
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
    expect(await subjectsTo(student)).toContain('The details of “New name” have changed');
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

test('cancelling closes applications, offers and the amendment, and tells everyone once', async () => {
  const activity = await publishActivity(staff, {
    title: 'Called off',
    applicationFlow: 'MutualApproval',
  });
  const student = await addUser(campus);
  const undecided = await apply(student, activity);
  const offered = await coordinator.call(
    enrollments.accept,
    versionOf(await apply(await addUser(campus), activity)),
  );
  const proposed = await amend(activity, { location: 'Cluj' });

  expect(
    await coordinator.call(organising.cancel, { ...versionOf(proposed), reason: 'Flooded.' }),
  ).toMatchObject({
    status: 'Approved',
    applicationStatus: 'Closed',
    version: proposed.version + 1,
    amendment: { status: 'Withdrawn' },
  });
  expect([await stateOf(undecided), await stateOf(offered)]).toEqual(['NotSelected', 'Expired']);
  expect(await campus.mailTo(student.email)).toMatchObject([
    { subject: '“Called off” has been cancelled', text: expect.stringContaining('Flooded.') },
  ]);
  expect(await refusal(apply(await addUser(campus), activity))).toBe('ACTIVITY_CANCELLED');
});

test('a rejected activity is revised as a copy, which leaves its external id behind', async () => {
  const submitted = await create({
    externalId: 'X-2',
    startTime: '09:00',
    submitForApproval: true,
  });
  const { id } = await approver.call(activities.reject, { ...versionOf(submitted), reason: 'No.' });
  expect(await refusal(approver.call(organising.copy, { id }))).toBe('FORBIDDEN');
  expect(await coordinator.call(organising.copy, { id })).toMatchObject({
    ...COMPLETE_ACTIVITY,
    status: 'Draft',
    startTime: '09:00',
    externalId: null,
    rejectionReason: null,
  });
});

test('a copy keeps images that someone else uploaded, but an amendment cannot take a stranger’s', async () => {
  const { fileId } = await coordinator.upload(
    'Image',
    'card.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>',
  );
  const admin = await addUser(campus, { roles: ['Admin'] });
  const activity = await publishActivity(staff, { thumbnailImageId: fileId });
  expect(await admin.call(organising.copy, { id: activity.id })).toMatchObject({
    thumbnailImage: { fileId },
    providerId: institution.id,
    coordinatorId: admin.id,
  });
  expect(await refusal(amend(activity, { additionalImageId: fileId }, admin))).toBe('NOT_FOUND');
});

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
    expect(await subjectsTo(heir)).toEqual(['You are now the coordinator of “Inherited”']);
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

test('a draft is deleted with its badge and team, but a submitted activity is not', async () => {
  const draft = await coordinator.call(organising.addCoOrganiser, {
    ...versionOf(await create({ externalId: 'GONE' })),
    userId: (await addUser(campus)).id,
  });
  const badge = await publishBadge(staff, draft);
  await coordinator.call(organising.delete, versionOf(draft));
  expect([
    await coordinator.get(activities, draft.id),
    await coordinator.get(badges, badge.id),
  ]).toEqual([undefined, undefined]);

  const admin = await addUser(campus, { roles: ['Admin'] });
  const removed = [];
  for (let page = { hasMore: true }; page.hasMore;) {
    page = await admin.call(changes.list, { after: page.cursor, first: 100 });
    removed.push(
      ...page.changes.filter(({ isRemoval }) => isRemoval).map(({ entityId }) => entityId),
    );
  }
  expect(removed).toEqual([badge.id, draft.id]);

  const submitted = await create({ externalId: 'GONE', submitForApproval: true });
  expect(await refusal(coordinator.call(organising.delete, versionOf(submitted)))).toBe(
    'WRONG_STATE',
  );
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

test('an editor and another system that save one draft together never deadlock', async () => {
  const admin = await addUser(campus, { roles: ['Admin'] });
  const { secret } = await admin.call(serviceKeys.create, {
    name: 'Records',
    scopes: ['WriteDrafts'],
  });
  const system = createClient(campus.urls, async () => secret);
  for (let round = 0; round < 8; round++) {
    const fields = { ...COMPLETE_ACTIVITY, externalId: `RACE-${round}` };
    const draft = await create(fields);
    const [edited, upserted] = await Promise.all([
      refusal(coordinator.call(activities.update, { ...versionOf(draft), ...fields })),
      refusal(
        system.call(activities.upsertDraft, { ...fields, coordinatorEmail: coordinator.email }),
      ),
    ]);
    expect([null, 'VERSION_CONFLICT']).toContain(edited);
    expect(upserted).toBeNull();
  }
});
