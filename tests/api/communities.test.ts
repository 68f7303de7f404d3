import { expect, test } from 'vitest';
import { activityAmendmentEndpoints as amendments } from '#domain/activities/amending.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { assertionEndpoints as assertions } from '#domain/assertions/contract.ts';
import { communityEndpoints as communities } from '#domain/communities/contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { DAY } from '#domain/platform/time.ts';
import {
  AFTER_THE_ACTIVITY,
  apply,
  COMPLETE_ACTIVITY,
  GRADES,
  publishActivity,
  publishBadge,
  versionOf,
} from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addCommunity, COMPLETE_COMMUNITY, publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { refused } from '#tests/support/refusal.ts';

const campus = await startCampus();
const student = await addUser(campus);

async function addFounders() {
  const { institution, approver } = await addStaff(campus);
  return {
    approver,
    owner: await addUser(campus, { institution, roles: ['CommunityCoordinator', 'OfferApprover'] }),
  };
}

test('a community goes from a draft, through requested changes, to approval, and stays editable', async () => {
  const { owner, approver } = await addFounders();
  await refused(student.call(communities.create, COMPLETE_COMMUNITY), 'FORBIDDEN');
  let community = await owner.call(communities.create, { name: 'Open science' });
  expect(community).toMatchObject({ status: 'Draft', viewerRole: 'Owner' });
  expect(await approver.get(communities, community.id)).toBeUndefined();
  await refused(owner.call(communities.submit, versionOf(community)), 'REQUIRED');

  community = await owner.call(communities.update, {
    ...versionOf(community),
    ...COMPLETE_COMMUNITY,
    submitForApproval: true,
  });
  await refused(
    owner.call(communities.update, { ...versionOf(community), name: 'Changed' }),
    'WRONG_STATE',
  );
  await refused(owner.call(communities.approve, versionOf(community)), 'FORBIDDEN');
  await refused(
    (await addStaff(campus)).approver.call(communities.approve, versionOf(community)),
    'NOT_FOUND',
  );
  expect(await campus.subjectsTo(approver)).toEqual([
    'The community “Open science” awaits your approval',
  ]);

  community = await approver.call(communities.requestChanges, {
    ...versionOf(community),
    reason: 'Say more.',
  });
  expect(community.status).toBe('Draft');
  expect((await campus.mailTo(owner.email))[0].text).toContain('Say more.');
  community = await approver.call(
    communities.approve,
    versionOf(await owner.call(communities.submit, versionOf(community))),
  );

  await refused(
    owner.call(communities.update, { ...versionOf(community), description: null }),
    'REQUIRED',
  );
  await owner.call(communities.update, { ...versionOf(community), name: 'Changed' });
  await refused(
    owner.call(communities.update, { ...versionOf(community), name: 'Stale' }),
    'VERSION_CONFLICT',
  );
  expect(await campus.visitor.get(communities, community.id)).toMatchObject({
    name: 'Changed',
    status: 'Approved',
    rejectionReason: null,
  });
});

test('the global approvers are told once when a submission has waited five days', async () => {
  const { owner } = await addFounders();
  const globalApprover = await addUser(campus, { roles: ['GlobalOfferApprover'] });
  await owner.call(communities.create, {
    ...COMPLETE_COMMUNITY,
    name: 'Waiting',
    submitForApproval: true,
  });
  for (const [days, count] of [
    [4, 0],
    [1, 1],
    [1, 1],
  ]) {
    campus.clock.advance(days * DAY);
    await campus.api.sweep();
    expect(await campus.subjectsTo(globalApprover)).toHaveLength(count);
  }
});

test('its pictures are private until it is approved', async () => {
  const { owner, approver } = await addFounders();
  const [cover, inline] = await Promise.all(
    ['a.svg', 'b.svg'].map((name) => owner.upload('PrivateImage', name, PICTURE)),
  );
  const submitted = await owner.call(communities.create, {
    ...COMPLETE_COMMUNITY,
    thumbnailImageId: cover.fileId,
    description: `![](file:${inline.fileId})`,
    submitForApproval: true,
  });
  const statuses = (paths) =>
    Promise.all(
      paths.map(async (path) => (await campus.visitor.fetch(path.replace(PUBLIC_URL, ''))).status),
    );
  const permanent = [cover, inline].map(({ fileId }) => `/files/${fileId}`);

  expect(await statuses(permanent)).toEqual([404, 404]);
  const { thumbnailImage, images } = await approver.get(communities, submitted.id);
  expect(await statuses([thumbnailImage.url, images[0].url])).toEqual([200, 200]);
  await approver.call(communities.approve, versionOf(submitted));
  expect(await statuses(permanent)).toEqual([200, 200]);
});

test('of ten highlights asked for at once, four are given', async () => {
  const editor = await addUser(campus, { roles: ['CommunicationAdmin'] });
  const all = await Promise.all(Array.from({ length: 10 }, () => addCommunity(campus)));
  await refused(
    student.call(communities.highlight, { id: all[0].id, isHighlighted: true }),
    'FORBIDDEN',
  );
  const results = await Promise.allSettled(
    all.map(({ id }) => editor.call(communities.highlight, { id, isHighlighted: true })),
  );
  expect(results.flatMap(({ reason }) => reason?.details[0].message ?? [])).toEqual(
    Array(6).fill('A maximum of 4 communities can be highlighted'),
  );
  expect(await student.nodes(communities.list, { highlightedCommunitiesOnly: true })).toHaveLength(
    4,
  );
});

test('deleting waits for the activities to end, and they and their assertions outlive it', async () => {
  const community = await publishCommunity(campus);
  const { id, owner, approver } = community;
  const staff = { coordinator: owner, approver };
  const activity = await publishActivity(staff, {
    communityId: id,
    applicationFlow: 'AutoEnrollment',
  });
  const draft = await owner.call(activities.create, { ...COMPLETE_ACTIVITY, communityId: id });
  await publishBadge(staff, activity);
  const enrollment = await apply(student, activity);
  await refused(owner.call(communities.delete, versionOf(community)), 'COMMUNITY_HAS_ACTIVITIES');

  campus.clock.set(AFTER_THE_ACTIVITY);
  const attended = await owner.call(enrollments.markAttendance, {
    ...versionOf(enrollment),
    participated: true,
  });
  const assertion = await owner.call(assertions.issue, {
    enrollmentId: attended.id,
    grades: GRADES,
  });
  await owner.call(communities.delete, versionOf(community));

  expect(await owner.get(communities, id)).toBeUndefined();
  expect(
    await campus.visitor.graphql(
      'query ($id: ID!) { activity(id: $id) { title community { name } } }',
      { id: activity.id },
    ),
  ).toEqual({ data: { activity: { title: activity.title, community: null } } });
  expect(await campus.visitor.get(assertions, assertion.id)).toMatchObject({ id: assertion.id });
  await refused(owner.call(activities.submit, versionOf(draft)), 'COMMUNITY_DELETED');
  const revived = await owner.call(amendments.propose, {
    ...versionOf(await owner.get(activities, activity.id)),
    periodEndDate: '2027-12-01',
  });
  await refused(approver.call(amendments.approve, versionOf(revived)), 'COMMUNITY_DELETED');

  const admin = await addUser(campus, { roles: ['Admin'] });
  await refused(
    admin.call(communities.delete, { id: GLOBAL_COMMUNITY_ID, expectedVersion: 1 }),
    'FORBIDDEN',
  );
});
