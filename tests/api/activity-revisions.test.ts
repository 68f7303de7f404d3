import { expect, test } from 'vitest';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { organisingEndpoints as organising } from '#domain/activities/organising.ts';
import { badgeEndpoints as badges } from '#domain/badges/contract.ts';
import { serviceKeyEndpoints as serviceKeys } from '#domain/service-keys/contract.ts';
import { tableEndpoints as tables } from '#domain/spreadsheets/contract.ts';
import { COMPLETE_ACTIVITY, publishBadge, versionOf } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;

async function addRejected(externalId) {
  const submitted = await coordinator.call(activities.create, {
    ...COMPLETE_ACTIVITY,
    externalId,
    submitForApproval: true,
  });
  const badge = await publishBadge(staff, submitted);
  const rejected = await staff.approver.call(activities.reject, {
    ...versionOf(submitted),
    reason: 'Wrong dates.',
  });
  return { ...rejected, badgeId: badge.id };
}

const revisionOf = async ({ id }) =>
  coordinator.get(activities, (await coordinator.get(activities, id)).revisionId);

test('whoever coordinates a rejected activity revises it, with its identifier, team and badge', async () => {
  const [rejected, heir] = [await addRejected('R1'), await addUser(campus)];
  await coordinator.call(organising.handOver, {
    ...versionOf(rejected),
    userId: heir.id,
    keepAsCoOrganiser: true,
  });

  const revision = await heir.call(organising.copy, { id: rejected.id });
  expect(revision).toMatchObject({
    status: 'Draft',
    externalId: 'R1',
    providerId: staff.institution.id,
    coordinatorId: heir.id,
    coOrganiserIds: [coordinator.id],
    badgeId: rejected.badgeId,
    rejectionReason: null,
  });
  expect((await heir.get(badges, rejected.badgeId)).status).toBe('Draft');
  expect(await heir.get(activities, rejected.id)).toMatchObject({
    externalId: null,
    revisionId: revision.id,
  });

  // Any further copy is an ordinary one, which needs the right to create activities.
  expect(await refusal(heir.call(organising.copy, { id: rejected.id }))).toBe('FORBIDDEN');
  await heir.call(organising.delete, versionOf(revision));
  expect((await heir.call(organising.copy, { id: rejected.id })).status).toBe('Draft');
});

test('a caller who says which is meant never gets a copy for a revision, or the reverse', async () => {
  const { id } = await addRejected('R0');
  const copy = (asRevision) => coordinator.call(organising.copy, { id, asRevision });
  expect((await copy(false)).externalId).toBeNull();
  expect((await copy(true)).externalId).toBe('R0');
  expect(await refusal(copy(true))).toBe('WRONG_STATE');
});

test('a corrected row revises the rejected activity, and the rest of the file is imported', async () => {
  const [rejected, untouched] = [await addRejected('R2'), await addRejected('R3')];
  const file = 'externalId,title\nR2,Winter school\nR3,Summer school\nR4,Another\n';
  const { fileId } = await coordinator.upload('Table', 'catalogue.csv', Buffer.from(file));
  const run = () =>
    coordinator.call(tables.importActivities, { fileId, communityId: rejected.communityId });
  expect(await run()).toMatchObject({ isApplied: true, created: 2, unchanged: 1 });
  expect(await revisionOf(rejected)).toMatchObject({
    title: 'Winter school',
    externalId: 'R2',
    description: 'Long.',
    badgeId: rejected.badgeId,
  });
  expect((await coordinator.get(activities, untouched.id)).revisionId).toBeNull();
  expect(await run()).toMatchObject({ isApplied: true, unchanged: 3 });
});

test('another system’s correction becomes the revision, and a mere repeat changes nothing', async () => {
  const [rejected, admin] = [await addRejected('R5'), await addUser(campus, { roles: ['Admin'] })];
  const { secret } = await admin.call(serviceKeys.create, {
    name: 'Records',
    scopes: ['WriteDrafts'],
  });
  const upsert = (fields) =>
    createClient(campus.urls, async () => secret).call(activities.upsertDraft, {
      ...COMPLETE_ACTIVITY,
      externalId: 'R5',
      coordinatorEmail: coordinator.email,
      ...fields,
    });
  expect(await upsert({})).toMatchObject({ id: rejected.id, status: 'Rejected' });
  const revision = await upsert({ title: 'Corrected' });
  expect(await revisionOf(rejected)).toMatchObject({
    id: revision.id,
    title: 'Corrected',
    externalId: 'R5',
  });
});

test('a rejected activity gives its identifier up to its own organisers’ draft, and to no other', async () => {
  await addRejected('R6');
  const colleague = await addUser(campus, {
    institution: staff.institution,
    roles: ['ActivityCoordinator'],
  });
  const create = (user) => user.call(activities.create, { ...COMPLETE_ACTIVITY, externalId: 'R6' });
  expect(await refusal(create(colleague))).toBe('EXTERNAL_ID_TAKEN');
  expect((await create(coordinator)).externalId).toBe('R6');
});
