import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { contactEndpoints } from '#domain/contact/contract.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { messageEndpoints, postEndpoints } from '#domain/forums/contract.ts';
import { after, DAY } from '#domain/platform/time.ts';
import { userEndpoints } from '#domain/users/contract.ts';
import { apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { storedFiles } from '#tests/support/personal-data.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { zipOf } from '#tests/support/zip.ts';

const campus = await startCampus();
const { ctx, clock, visitor } = campus;
const admin = await addUser(campus, { roles: ['Admin'] });
const staff = await addStaff(campus);

async function sweepOnDay(day, from = START) {
  clock.set(after(from, day * DAY));
  await campus.api.sweep();
  await campus.api.queue.drain();
}

async function count(table, where) {
  const { rows } = await sql`select count(*) from ${sql.table(table)} where ${where}`.execute(
    ctx.db,
  );
  return rows[0].count;
}

test('uploads go 7 days after nothing uses them, and those in use stay', async () => {
  const [community, doomed] = [await publishCommunity(campus), await publishCommunity(campus)];
  const { owner } = community;
  const ids = {};
  const upload = async (name, purpose = 'Image', by = owner) =>
    (ids[name] = (await by.upload(purpose, 'a.svg', PICTURE)).fileId);
  const shown = async (...args) => `![A](file:${await upload(...args)})`;
  const write = async ({ owner: author, forumId }, name) =>
    author.call(postEndpoints.create, {
      forumId,
      title: 'Look',
      description: await shown(name, 'PrivateImage', author),
    });
  const editProfile = (version, changes) =>
    owner.call(userEndpoints.update, { id: owner.id, expectedVersion: version, ...changes });

  await upload('neverAttached');
  await upload('attachedLate');
  await editProfile(1, { avatarId: await upload('replaced') });
  await editProfile(2, { avatarId: await upload('avatar') });
  await publishActivity(staff, {
    description: await shown('inActivity', 'Image', staff.coordinator),
  });
  await write(community, 'inPost');
  await owner.call(messageEndpoints.delete, { id: (await write(community, 'inDeletedPost')).id });
  await write(doomed, 'inDeletedCommunity');
  const thumbnailImageId = await upload('ofDeletedCommunity', 'PrivateImage', doomed.owner);
  const edited = await doomed.owner.call(communityEndpoints.update, {
    ...versionOf(doomed),
    thumbnailImageId,
  });
  await admin.call(communityEndpoints.delete, versionOf(edited));
  const kept = () => Object.keys(ids).filter((name) => storedFiles(campus).has(ids[name]));

  await sweepOnDay(0);
  await sweepOnDay(6.9);
  expect(kept()).toEqual(Object.keys(ids));
  await editProfile(3, { description: `![A](file:${ids.attachedLate})` });
  await sweepOnDay(7);
  expect(kept()).toEqual(['attachedLate', 'avatar', 'inActivity', 'inPost']);
  expect((await visitor.fetch(`/files/${ids.replaced}`)).status).toBe(404);
});

test('an application’s file is taken off 180 days after the activity, and the application stays', async () => {
  const student = await addUser(campus);
  const { fileId } = await student.upload('ApplicationArchive', 'cv.zip', zipOf('CV'));
  const { id } = await apply(student, await publishActivity(staff), { fileId });
  const end = '2027-04-10T21:00:00Z';

  await sweepOnDay(179.9, end);
  expect(await student.get(enrollmentEndpoints, id)).toMatchObject({ file: { fileId } });
  await sweepOnDay(180, end);
  expect(await student.get(enrollmentEndpoints, id)).toMatchObject({
    file: null,
    reason: 'To learn.',
  });
  await sweepOnDay(187, end);
  expect(storedFiles(campus).has(fileId)).toBe(false);
});

test('unconfirmed accounts go 30 days after their latest sign-up or invitation', async () => {
  const person = (name) => ({ name, surname: 'Unconfirmed', email: `${name}@people.example` });
  const left = () => count('users', sql`surname = 'Unconfirmed'`);
  await visitor.call(accountEndpoints.register, { ...person('first'), password: 'Parolă-123' });
  for (const name of ['second', 'third'])
    await admin.call(administrationEndpoints.invite, person(name));

  await sweepOnDay(29);
  expect(await left()).toBe(3);
  await admin.call(administrationEndpoints.invite, person('third'));
  await sweepOnDay(30);
  expect(await left()).toBe(1);
  await sweepOnDay(59);
  expect(await left()).toBe(0);
  expect(await admin.get(userEndpoints, admin.id)).toMatchObject({ isErased: false });
});

test('notifications and contact messages go after a year, however many there are', async () => {
  const user = await addUser(campus);
  await sql`insert into notifications (id, recipient_id, type, subject_id, created_at)
    select n, ${user.id}, 'RoleRemoved', ${user.id}, ${START} from generate_series(1, 1200) as n`.execute(
    ctx.db,
  );
  await visitor.call(contactEndpoints.send, {
    name: 'A',
    email: user.email,
    subject: 'Hello',
    message: 'Hi.',
  });
  const left = async () => [
    await count('notifications', sql`recipient_id = ${user.id}`),
    await count('contact_messages', sql`email = ${user.email}`),
  ];

  await sweepOnDay(364);
  expect(await left()).toEqual([1200, 1]);
  await sweepOnDay(365);
  expect(await left()).toEqual([0, 0]);
});

test('a sign-in goes 30 days after its last use', async () => {
  const user = await addUser(campus);
  await user.token();
  const left = () => count('sessions', sql`user_id = ${user.id}`);
  await sweepOnDay(29);
  expect(await left()).toBe(1);
  await sweepOnDay(30);
  expect(await left()).toBe(0);
});
