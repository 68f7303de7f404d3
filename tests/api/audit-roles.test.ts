import { expect, test } from 'vitest';
import { organisingEndpoints as organising } from '#domain/activities/organising.ts';
import { auditEndpoints as audit } from '#domain/audit/contract.ts';
import { roleEndpoints as roles } from '#domain/roles/contract.ts';
import { publishActivity, versionOf } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addMember, decide, publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const admin = await addUser(campus, { roles: ['Admin'] });

test('the log says which role was whose, after it has been removed', async () => {
  const target = { userId: (await addUser(campus)).id, userRole: 'OfferApprover' };
  await admin.call(roles.grant, target);
  await admin.call(roles.delete, target);
  const { data } = await admin.graphql(
    '{ auditEntries(filter: { kind: role }) { nodes { action item { id } person { id } siteRole communityRole } } }',
  );
  const concerned = {
    item: null,
    person: { id: target.userId },
    siteRole: 'OfferApprover',
    communityRole: null,
  };
  expect(data.auditEntries.nodes).toEqual([
    { action: 'deleted', ...concerned },
    { action: 'granted', ...concerned },
  ]);
});

test('it names a removed member and a removed co-organiser too', async () => {
  const [community, staff] = [await publishCommunity(campus), await addStaff(campus)];
  const member = await addMember(campus, community);
  await decide(community, 'Remove', [member]);
  const change = (endpoint, activity) =>
    staff.coordinator.call(endpoint, { ...versionOf(activity), userId: member.id });
  await change(
    organising.removeCoOrganiser,
    await change(organising.addCoOrganiser, await publishActivity(staff)),
  );

  expect(await admin.nodes(audit.list, { action: 'removed' })).toMatchObject([
    { personId: member.id, siteRole: null, communityRole: 'Member' },
  ]);
  expect(await admin.nodes(audit.list, { action: 'coOrganiserRemoved' })).toMatchObject([
    { personId: member.id },
  ]);
});
