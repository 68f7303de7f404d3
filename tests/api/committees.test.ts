import { expect, test } from 'vitest';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { organisingEndpoints as organising } from '#domain/activities/organising.ts';
import { announcementEndpoints as announcements } from '#domain/announcements/contract.ts';
import { badgeEndpoints as badges } from '#domain/badges/contract.ts';
import { changeEndpoints as changes } from '#domain/changes/contract.ts';
import { confirmationEndpoints as confirmations } from '#domain/confirmations/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { reviewEndpoints as reviews } from '#domain/reviews/contract.ts';
import { selectionEndpoints as selection } from '#domain/selection/contract.ts';
import {
  apply,
  COMPLETE_ACTIVITY,
  publishActivity,
  publishBadge,
  versionOf,
} from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';
import {
  act,
  addPartner,
  CRITERIA,
  score,
  setCommittee,
  setQuotas,
} from '#tests/support/selection.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;
const [north, south] = [await addPartner(campus), await addPartner(campus)];
const [ana, bob] = [await addUser(campus), await addUser(campus)];

const assessmentOf = async (reader, { id }) =>
  (await reader.call(reviews.getAssessments, { ids: [id] }))[0];
async function withCommittee(fields, reviewers = [ana, bob]) {
  const activity = await publishActivity(staff, fields);
  await setCommittee(coordinator, activity, reviewers);
  return activity;
}

test('a reviewer sees the others’ scores only after giving one, and an applicant never', async () => {
  const [activity, student] = [await withCommittee(), await addUser(campus)];
  const enrollment = await apply(student, activity);
  const admin = await addUser(campus, { roles: ['Admin'] });
  const { cursor } = await admin.call(changes.list, {});
  await score(ana, enrollment, [8, 4], 'Keen.');
  const countFor = async (reader) =>
    (
      await reader.call(selection.list, {
        scope: 'All',
        activityId: activity.id,
        minimumScore: 1,
        withTotal: true,
      })
    ).totalCount;
  expect([await assessmentOf(bob, enrollment), await countFor(bob)]).toEqual([undefined, 0]);
  await score(bob, enrollment, [4, 4]);

  expect(await assessmentOf(bob, enrollment)).toMatchObject({
    mean: 5.5,
    count: 2,
    spread: 3,
    viewerScore: { total: 4 },
  });
  expect([
    await countFor(bob),
    await countFor(student),
    await assessmentOf(student, enrollment),
  ]).toEqual([1, 0, undefined]);
  expect((await admin.call(changes.list, { after: cursor })).changes).toEqual([]);
  expect(await bob.get(enrollments, enrollment.id)).toMatchObject({
    reason: 'To learn.',
    applicantEmail: null,
  });
  expect(await refusal(act(bob, enrollments.accept, enrollment))).toBe('FORBIDDEN');
});

test('nobody scores their own application or reads its scores, even as an organiser', async () => {
  const activity = await withCommittee({}, [ana, coordinator]);
  const own = await apply(coordinator, activity);
  expect(await refusal(score(coordinator, own, [10, 10]))).toBe('FORBIDDEN');
  await score(ana, own, [2, 2]);
  expect(await assessmentOf(coordinator, own)).toBeUndefined();
  expect(await coordinator.call(selection.previewFill, { activityId: activity.id })).toBeNull();
});

test('scores fix the criteria, and those of a reviewer who leaves stop counting', async () => {
  const activity = await withCommittee();
  const enrollment = await apply(await addUser(campus), activity);
  expect(await refusal(score(ana, enrollment, [1]))).toBe('INVALID_VALUE');
  await score(ana, enrollment, [2, 2]);
  await score(bob, enrollment, [8, 8]);
  const change = (reviewers, more) =>
    setCommittee(coordinator, activity, reviewers, { expectedVersion: 1, ...more });
  expect(await refusal(change([ana, bob], { criteria: CRITERIA.slice(1) }))).toBe(
    'CRITERIA_IN_USE',
  );
  await change([bob]);
  expect(await assessmentOf(coordinator, enrollment)).toMatchObject({ mean: 8, count: 1 });
  expect(await ana.get(enrollments, enrollment.id)).toBeUndefined();
  expect(await refusal(change([ana]))).toBe('VERSION_CONFLICT');
});

test('filling the places follows the ranking within quotas and confirmations, exactly as previewed', async () => {
  const activity = await withCommittee({ maximumEnrollments: 2, needsHomeConfirmation: true });
  await setQuotas(coordinator, activity, [
    [north, 1],
    [south, 1],
  ]);
  const applied = {};
  for (const [name, partner, mark, word] of [
    ['runnerUp', north, 8, 'confirm'],
    ['best', north, 10, 'confirm'],
    ['refused', south, 9, 'refuse'],
    ['unconfirmed', south, 7, null],
    ['weak', south, 2, 'confirm'],
    ['unscored', south, null, 'confirm'],
  ]) {
    applied[name] = await apply(await partner.addStudent(), activity);
    if (mark) await score(ana, applied[name], [mark, mark]);
    if (word) await act(partner.officer, confirmations[word], applied[name], { reason: 'No.' });
  }
  const nameOf = (id) => Object.keys(applied).find((name) => applied[name].id === id);
  const input = { activityId: activity.id };
  expect(await coordinator.call(selection.getTasks, { ids: [activity.id] })).toMatchObject([
    { task: { kind: 'AwaitScores', count: 1 } },
  ]);
  const stale = await coordinator.call(selection.previewFill, input);
  await score(bob, applied.runnerUp, [4, 4]);
  expect(
    await refusal(coordinator.call(selection.fill, { ...input, fingerprint: stale.fingerprint })),
  ).toBe('RANKING_CHANGED');

  const { ranking, fingerprint, ...counts } = await coordinator.call(selection.previewFill, input);
  expect(counts).toEqual({ placeCount: 2, waitingCount: 2, unscoredCount: 1, refusedCount: 1 });
  expect(ranking.map(({ enrollmentId }) => nameOf(enrollmentId))).toEqual([
    'best',
    'unconfirmed',
    'runnerUp',
    'weak',
  ]);
  await coordinator.call(selection.fill, { ...input, fingerprint });
  const ranked = await coordinator.nodes(selection.list, {
    ...input,
    scope: 'Managed',
    sortField: 'Score',
  });
  expect(
    ranked.map(({ id, state, waitingPosition }) => [nameOf(id), state, waitingPosition]),
  ).toEqual([
    ['best', 'Enrolled', null],
    ['refused', 'Applied', null],
    ['unconfirmed', 'Waiting', 1],
    ['runnerUp', 'Waiting', 2],
    ['weak', 'Enrolled', null],
    ['unscored', 'Applied', null],
  ]);
  const history = await coordinator.call(selection.getHistory, { enrollmentId: applied.best.id });
  expect(history.map(({ action }) => action)).toEqual([
    'applied',
    'homeAsked',
    'homeConfirmed',
    'accepted',
  ]);
});

test('the next task counts the scores that count, and those who wait for their university', async () => {
  const activity = await withCommittee({ needsHomeConfirmation: true });
  const input = { activityId: activity.id };
  const nextTask = async () =>
    (await coordinator.call(selection.getTasks, { ids: [activity.id] }))[0].task;
  const [pending, refused] = [
    await apply(await north.addStudent(), activity),
    await apply(await north.addStudent(), activity),
  ];
  await act(north.officer, confirmations.refuse, refused, { reason: 'No.' });
  expect(await nextTask()).toEqual({ kind: 'AwaitScores', count: 1 });

  await score(bob, pending, [5, 5]);
  await setCommittee(coordinator, activity, [ana], { expectedVersion: 1 });
  expect(await nextTask()).toEqual({ kind: 'AwaitScores', count: 1 });

  await score(ana, pending, [5, 5]);
  await act(coordinator, enrollments.reject, refused);
  const { fingerprint } = await coordinator.call(selection.previewFill, input);
  await coordinator.call(selection.fill, { ...input, fingerprint });
  expect(await coordinator.get(enrollments, pending.id)).toMatchObject({ state: 'Waiting' });
  expect(await nextTask()).toEqual({ kind: 'AwaitHome', count: 1 });
});

test('a revision takes over the committee and the quotas, and reviewers are told once it is approved', async () => {
  const reviewer = await addUser(campus);
  const submitted = await coordinator.call(activities.create, {
    ...COMPLETE_ACTIVITY,
    submitForApproval: true,
  });
  await setCommittee(coordinator, submitted, [reviewer]);
  const shared = await setQuotas(coordinator, submitted, [[north, 2]]);
  await staff.approver.call(activities.reject, { ...versionOf(shared), reason: 'Too short.' });
  const revision = await coordinator.call(
    activities.submit,
    versionOf(await coordinator.call(organising.copy, { id: submitted.id })),
  );
  expect(await campus.subjectsTo(reviewer)).toEqual([]);
  expect((await staff.approver.call(activities.approve, versionOf(revision))).quotas).toEqual(
    shared.quotas,
  );
  expect((await campus.mailTo(reviewer.email)).map(({ text }) => text)).toEqual([
    expect.stringContaining(`/dashboard/reviews?activityId=${revision.id}`),
  ]);
});

test('a message to a selection is read by those chosen, and by no other participant', async () => {
  const activity = await publishActivity(staff, {
    applicationFlow: 'AutoEnrollment',
    maximumEnrollments: 1,
  });
  const [enrolled, waiting] = [await addUser(campus), await addUser(campus)];
  await apply(enrolled, activity);
  const { id: chosenId } = await apply(waiting, activity);
  const message = { activityId: activity.id, subject: 'Still keen?', body: 'Tell us.' };
  const { id } = await coordinator.call(announcements.send, {
    ...message,
    enrollmentIds: [chosenId],
  });
  expect((await campus.mailTo(waiting.email)).map(({ text }) => text)).toContainEqual(
    expect.stringContaining('Tell us.'),
  );
  expect(await enrolled.get(announcements, id)).toBeUndefined();
  const elsewhere = await apply(waiting, await publishActivity(staff));
  expect(
    await refusal(
      coordinator.call(announcements.send, { ...message, enrollmentIds: [elsewhere.id] }),
    ),
  ).toBe('NOT_FOUND');
});

test('the next edition has the form, quotas, criteria, team and badge, on shifted dates', async () => {
  const source = await withCommittee({
    maximumEnrollments: 5,
    questions: [{ key: 'why', kind: 'LongText', label: 'Why?' }],
  });
  await publishBadge(staff, source, { canExpire: true, expiryDate: '2028-01-01' });
  await setQuotas(coordinator, source, [[north, 2]], { releaseDate: '2027-03-20' });
  const admin = await addUser(campus, { roles: ['Admin'] });
  const next = await admin.call(selection.beginNextEdition, {
    activityId: source.id,
    periodStartDate: '2027-05-01',
  });
  expect(next).toMatchObject({
    status: 'Draft',
    questions: source.questions,
    quotas: [{ institutionId: north.id, places: 2, held: 0 }],
    coOrganiserIds: [coordinator.id],
    offerStartDate: '2027-03-22',
    periodEndDate: '2027-05-10',
    quotaReleaseDate: '2027-04-19',
  });
  expect(await admin.get(badges, next.badgeId)).toMatchObject({
    status: 'Draft',
    expiryDate: '2028-01-31',
  });
  expect(await admin.call(reviews.getCommittees, { ids: [next.id] })).toMatchObject([
    { criteria: CRITERIA, reviewerIds: [] },
  ]);
  expect((await coordinator.get(activities, source.id)).badgeId).not.toBe(next.badgeId);
});
