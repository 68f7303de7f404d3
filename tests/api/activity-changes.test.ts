import { describe, expect, test } from 'vitest';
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
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator, approver, institution } = staff;
const create = (fields, author = coordinator) =>
  author.call(activities.create, { ...COMPLETE_ACTIVITY, ...fields });
const amend = (activity, fields, author = coordinator) =>
  author.call(amending.propose, { ...versionOf(activity), ...fields });
const stateOf = async ({ id }) => (await coordinator.get(enrollments, id)).state;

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
    expect(await campus.subjectsTo(team)).toEqual(['“Loud” is flagged for central communication']);
  });
});

test('the global approvers are told once of a review that has waited five days', async () => {
  const global = await addUser(campus, { roles: ['GlobalOfferApprover'] });
  await create({ title: 'Forgotten', submitForApproval: true });
  const reminders = async (days) => {
    campus.clock.advance(days * DAY);
    await campus.api.sweep();
    return (await campus.subjectsTo(global)).filter((subject) => subject.includes('Forgotten'))
      .length;
  };
  expect([await reminders(4), await reminders(1), await reminders(5)]).toEqual([0, 1, 1]);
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

test('a rejected activity is revised as a copy, which takes over its external id', async () => {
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
    externalId: 'X-2',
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
  expect(removed).toEqual([draft.id, badge.id]);

  const submitted = await create({ externalId: 'GONE', submitForApproval: true });
  expect(await refusal(coordinator.call(organising.delete, versionOf(submitted)))).toBe(
    'WRONG_STATE',
  );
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
