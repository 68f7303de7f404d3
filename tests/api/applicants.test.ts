import { expect, test } from 'vitest';
import { announcementEndpoints as announcements } from '#domain/announcements/contract.ts';
import { enrollmentBulkEndpoints as bulk } from '#domain/enrollments/bulk.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;
const current = ({ id }) => coordinator.get(enrollments, id);
const listed = (activity, filter) =>
  coordinator.nodes(enrollments.list, { scope: 'Managed', activityId: activity.id, ...filter });

async function withApplicants(count, fields) {
  const activity = await publishActivity(staff, fields);
  const students = await Promise.all(Array.from({ length: count }, () => addUser(campus)));
  const applied = [];
  for (const student of students) applied.push(await apply(student, activity));
  return { activity, students, applied };
}

test('a bulk decision has a result for each row, and a refused row undoes no other', async () => {
  const { students, applied } = await withApplicants(4, { maximumEnrollments: 2 });
  await students[0].call(enrollments.withdraw, versionOf(applied[0]));
  const { data } = await coordinator.graphql(
    'mutation ($input: EnrollmentAcceptManyInput!) { enrollmentAcceptMany(input: $input) { outcome { rows { node { state } error { code } } } } }',
    { input: { items: applied.map(versionOf) } },
  );
  expect(
    data.enrollmentAcceptMany.outcome.rows.map(({ node, error }) => [node.state, error?.code]),
  ).toEqual([
    ['Withdrawn', 'VERSION_CONFLICT'],
    ['Enrolled', undefined],
    ['Enrolled', undefined],
    ['Applied', 'ACTIVITY_FULL'],
  ]);
  const { rows } = await students[3].call(bulk.reject, {
    items: [applied[3], applied[1]].map(versionOf),
  });
  expect(rows.map(({ error }) => error.code)).toEqual(['FORBIDDEN', 'NOT_FOUND']);
});

test('rejecting in bulk offers the freed place to nobody who is rejected with its holder', async () => {
  const { applied } = await withApplicants(3, {
    applicationFlow: 'AutoEnrollment',
    maximumEnrollments: 1,
  });
  const rejected = applied.slice(0, 2);
  const { rows } = await coordinator.call(bulk.reject, { items: rejected.map(versionOf) });
  expect(rows).toEqual(rejected.map(({ id }) => ({ id, error: null })));
  expect((await current(applied[2])).state).toBe('Offered');
});

test('notes are never shown to the applicant, even one who organises', async () => {
  const { activity, students, applied } = await withApplicants(1);
  const admin = await addUser(campus, { roles: ['Admin'] });
  const own = await apply(coordinator, activity);
  for (const each of [applied[0], own])
    await admin.call(enrollments.annotate, { ...versionOf(each), organiserNotes: 'Weak.' });
  expect((await current(applied[0])).organiserNotes).toBe('Weak.');
  expect((await students[0].get(enrollments, applied[0].id)).organiserNotes).toBeNull();
  expect((await current(own)).organiserNotes).toBeNull();
});

test('a message reaches the participants alone, by mail and on the activity', async () => {
  const { activity, students, applied } = await withApplicants(2);
  const send = (author) =>
    author.call(announcements.send, {
      activityId: activity.id,
      subject: 'Room change',
      body: 'Now in 4B.',
    });
  expect(await refusal(send(coordinator))).toBe('NO_PARTICIPANTS');
  await coordinator.call(enrollments.accept, versionOf(applied[0]));
  expect(await refusal(send(students[0]))).toBe('FORBIDDEN');
  await send(coordinator);

  const mailed = async ({ email }) =>
    (await campus.mailTo(email)).filter(({ text }) => text.includes('Now in 4B.')).length;
  const shown = async (client) =>
    (
      await client.call(announcements.listByActivities, {
        parentIds: [activity.id],
        withTotal: true,
      })
    )[0].totalCount;
  expect(await Promise.all(students.map(mailed))).toEqual([1, 0]);
  expect(await Promise.all([...students, campus.visitor].map(shown))).toEqual([1, 0, 0]);
});

test('applicants are filtered by who they are and by what they applied to', async () => {
  const { activity, applied } = await withApplicants(1, { keywords: ['Apă'] });
  const local = await apply(await addUser(campus, { institution: staff.institution }), activity);
  await coordinator.call(enrollments.accept, versionOf(local));
  for (const [filter, expected] of [
    [{ institutions: [staff.institution.id] }, [local]],
    [{ ownerStatuses: ['Pending'] }, applied],
    [
      {
        applicantStatuses: ['Accepted'],
        keyword: 'apa',
        communityNamePattern: 'global',
        offerTypes: ['Course'],
      },
      [local],
    ],
    [{ participationModes: ['Hybrid'] }, []],
    [{ communityNamePattern: 'nowhere' }, []],
  ]) {
    expect(await listed(activity, filter)).toMatchObject(expected.map(({ id }) => ({ id })));
  }
});

test('an invitation reveals no address until it is accepted', async () => {
  const [activity, person] = [await publishActivity(staff), await addUser(campus)];
  const offer = await coordinator.call(enrollments.invite, {
    activityId: activity.id,
    userId: person.id,
  });
  expect(offer).toMatchObject({ applicantEmail: null, acceptedTerms: false });
  await person.call(enrollments.confirm, versionOf(offer));
  expect((await current(offer)).applicantEmail).toBe(person.email);
});

test('notes and a move in the queue leave the applicant’s open page usable, and notes still conflict', async () => {
  const { students, applied } = await withApplicants(3, {
    applicationFlow: 'AutoEnrollment',
    maximumEnrollments: 1,
  });
  const { notesVersion } = await current(applied[2]);
  const annotate = (organiserNotes) =>
    coordinator.call(enrollments.annotate, {
      ...versionOf(applied[2]),
      expectedNotesVersion: notesVersion,
      organiserNotes,
    });
  await annotate('Strong.');
  expect(await refusal(annotate('Weak.'))).toBe('VERSION_CONFLICT');
  await coordinator.call(enrollments.reorder, { ...versionOf(applied[2]), position: 1 });
  expect(await students[2].call(enrollments.withdraw, versionOf(applied[2]))).toMatchObject({
    state: 'Withdrawn',
    notesVersion: null,
  });
});

test('applicants sort by person, page after page, and a download has the same order', async () => {
  const activity = await publishActivity(staff);
  for (const surname of ['Zamfir', 'Álvarez', 'Șerban', 'de Wit'])
    await apply(
      await addUser(campus, {
        surname,
        email: `${surname.at(-2)}${surname.at(-1)}@sorted.example`,
      }),
      activity,
    );
  const request = { activityId: activity.id, sortField: 'ApplicantName' };
  const pageAfter = (after) =>
    coordinator.call(enrollments.list, { ...request, scope: 'Managed', first: 2, after });
  const { edges } = await pageAfter();
  const all = [...edges, ...(await pageAfter(edges[1].cursor)).edges];
  expect(all.map(({ node }) => node.applicantEmail.slice(0, 2))).toEqual(['ez', 'it', 'an', 'ir']);

  const { url } = await coordinator.call(tableEndpoints.exportEnrollments, {
    ...request,
    sortDirection: 'Descending',
    format: 'Csv',
  });
  const text = await (await campus.visitor.fetch(url.replace(PUBLIC_URL, ''))).text();
  expect(text.match(/\w+(?=@sorted)/g)).toEqual(['ir', 'an', 'it', 'ez']);
});
