import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { organisingEndpoints } from '#domain/activities/organising.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { privacyEndpoints } from '#domain/privacy/contract.ts';
import { publishActivity, versionOf } from '#tests/support/activities.ts';
import { addMember, publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { erase } from '#tests/support/personal-data.ts';
import { refusal } from './stage.ts';

export function testHandover(stage) {
  const { campus, admin, staff, rowsOf } = stage;

  const blockersOf = (user) => user.call(privacyEndpoints.listBlockers, { userId: user.id });

  test('the only Admin', async () => {
    expect(await blockersOf(admin)).toEqual([{ duty: 'LastAdmin', itemId: null, title: null }]);
    await expect(erase(admin, admin)).rejects.toMatchObject(refusal('LAST_ADMIN'));
  });

  test('a community’s only Owner', async () => {
    const own = await publishCommunity(campus);
    const { owner } = own;
    expect(await blockersOf(owner)).toEqual([
      { duty: 'LastOwner', itemId: own.id, title: own.name },
    ]);
    await expect(erase(admin, owner)).rejects.toMatchObject(refusal('LAST_OWNER'));

    const heir = await addMember(campus, own);
    await owner.call(communityEndpoints.handOver, { ...versionOf(own), userId: heir.id });
    await erase(owner, owner);
    await expect(erase(heir, heir)).rejects.toMatchObject(refusal('LAST_OWNER'));
  });

  test('one of two Owners who leave together', async () => {
    const own = await publishCommunity(campus);
    const peer = await addUser(campus);
    await admin.call(communityEndpoints.handOver, { ...versionOf(own), userId: peer.id });
    const outcomes = await Promise.allSettled([own.owner, peer].map((each) => erase(each, each)));
    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['LAST_OWNER']);
  });

  test('the coordinator of an activity that is not over', async () => {
    const team = await addStaff(campus);
    const { coordinator } = team;
    const activity = await publishActivity(team);
    expect(await blockersOf(coordinator)).toEqual([
      { duty: 'Coordinator', itemId: activity.id, title: activity.title },
    ]);
    await expect(erase(coordinator, coordinator)).rejects.toMatchObject(
      refusal('STILL_COORDINATOR'),
    );

    await coordinator.call(organisingEndpoints.handOver, {
      ...versionOf(activity),
      userId: staff.coordinator.id,
      keepAsCoOrganiser: true,
    });
    await erase(coordinator, coordinator);
    expect(await rowsOf(sql`select from co_organisers where user_id = ${coordinator.id}`)).toEqual(
      [],
    );
  });
}
