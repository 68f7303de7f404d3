import { expect, test } from 'vitest';
import { insertValidatedRole } from '#api/features/roles/queries.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { tableEndpoints as tables } from '#domain/spreadsheets/contract.ts';
import {
  AFTER_THE_ACTIVITY,
  apply,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();

async function importing(endpoint, user, lines, input) {
  const { fileId } = await user.upload('Table', 'table', Buffer.from(lines.join('\n')));
  return user.call(endpoint, { fileId, ...input });
}

test('a catalogue’s preview shows what changes, what is cleared, and what stays elsewhere', async () => {
  const { id: communityId, owner } = await publishCommunity(campus);
  await insertValidatedRole(campus.ctx, owner.id, 'ActivityCoordinator');
  const same = Array.from({ length: 25 }, (_, index) => `S${index},Same ${index},Cluj,3`);
  const catalogue = (last) => ['externalId,Title,Location,ectsCredits', ...same, last];
  await importing(tables.importActivities, owner, catalogue('A,Bees,Cluj,3'), { communityId });
  const preview = (id) =>
    importing(tables.importActivities, owner, catalogue('A,Bees,,4'), {
      communityId: id,
      checkOnly: true,
    });

  expect((await preview(communityId)).updates).toEqual([
    {
      row: 27,
      summary: 'Bees',
      staysInCommunityId: null,
      changes: expect.arrayContaining([
        { field: 'location', heading: 'Location', before: ['Cluj'], after: [] },
        { field: 'ectsCredits', heading: 'ectsCredits', before: ['3'], after: ['4'] },
      ]),
    },
  ]);
  const { updates } = await preview(GLOBAL_COMMUNITY_ID);
  expect(updates.map((each) => [each.staysInCommunityId, each.changes.length])).toEqual([
    ...same.map(() => [communityId, 0]),
    [communityId, 2],
  ]);
});

test('an attendance list’s preview shows each mark, and names who blocks a row and why', async () => {
  const staff = await addStaff(campus);
  const activity = await publishActivity(staff, { applicationFlow: 'AutoEnrollment' });
  const [stayer, leaver] = [await addUser(campus), await addUser(campus, { name: 'Mira' })];
  const [kept, left] = [await apply(stayer, activity), await apply(leaver, activity)];
  await leaver.call(enrollmentEndpoints.withdraw, versionOf(left));
  campus.clock.set(AFTER_THE_ACTIVITY);

  const lines = ['Application id,Attended', `${kept.id},yes`, `${left.id},yes`];
  expect(await importing(tables.importAttendance, staff.coordinator, lines)).toMatchObject({
    isApplied: false,
    updates: [{ row: 2, changes: [{ heading: 'Attended', before: [], after: ['true'] }] }],
    problems: [{ row: 3, summary: 'Mira Pop', enrollmentState: 'Withdrawn' }],
  });
});
