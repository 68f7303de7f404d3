import { describe, expect, test } from 'vitest';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { COMPLETE_ACTIVITY, publishActivity, versionOf } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator, approver, institution } = staff;
const create = (fields, author = coordinator) =>
  author.call(activities.create, { ...COMPLETE_ACTIVITY, ...fields });

describe('a draft', () => {
  test('may be incomplete, but then cannot be submitted', async () => {
    const draft = await coordinator.call(activities.create, {
      title: 'Bare',
      communityId: GLOBAL_COMMUNITY_ID,
    });
    expect(draft).toMatchObject({
      status: 'Draft',
      providerId: institution.id,
      timeZone: 'Europe/Bucharest',
    });
    const { details } = await coordinator
      .call(activities.submit, versionOf(draft))
      .catch((error) => error);
    expect(details.map(({ field }) => field)).toEqual(
      expect.arrayContaining(['description', 'sdgs', 'periodEndDate']),
    );
  });

  test('is not written at all when submitting it in the same command fails', async () => {
    await expect(
      create({ title: 'Half written', sdgs: [], submitForApproval: true }),
    ).rejects.toMatchObject({ code: 'REQUIRED' });
    expect(
      await coordinator.nodes(activities.list, { scope: 'Managed', titlePattern: 'Half written' }),
    ).toEqual([]);
  });

  test('keeps what an edit omits, clears what it nulls, and refuses a stale edit', async () => {
    const draft = await create({ location: 'Cluj' });
    const edited = await coordinator.call(activities.update, {
      ...versionOf(draft),
      location: null,
    });
    expect(edited).toMatchObject({
      location: null,
      sdgs: COMPLETE_ACTIVITY.sdgs,
      periodEndDate: '2027-04-10',
    });
    await expect(
      coordinator.call(activities.update, { ...versionOf(draft), title: 'Stale' }),
    ).rejects.toMatchObject({ code: 'VERSION_CONFLICT', status: 409 });
  });

  test('cannot close its window after its period', async () => {
    await expect(create({ offerEndDate: '2027-04-11' })).rejects.toMatchObject({
      details: [{ code: 'WINDOW_ENDS_AFTER_PERIOD', field: 'offerEndDate' }],
    });
  });

  test('needs the role, and membership of its community', async () => {
    await expect(create({}, await addUser(campus, { institution }))).rejects.toMatchObject({
      code: 'FORBIDDEN',
    });
    await expect(create({ communityId: (await addCommunity(campus)).id })).rejects.toMatchObject({
      code: 'FORBIDDEN',
    });
  });
});

describe('approval', () => {
  test('ends editing, tells the local approver, and only then makes the activity public', async () => {
    const submitted = await create({ title: 'To approve', submitForApproval: true });
    await expect(
      coordinator.call(activities.update, { ...versionOf(submitted), title: 'Late' }),
    ).rejects.toMatchObject({ code: 'WRONG_STATE' });
    expect((await campus.mailTo(approver.email)).map(({ subject }) => subject)).toContain(
      '“To approve” awaits your approval',
    );
    expect(await campus.visitor.get(activities, submitted.id)).toBeUndefined();

    await approver.call(activities.approve, versionOf(submitted));
    expect(await campus.visitor.get(activities, submitted.id)).toMatchObject({
      status: 'Approved',
      applicationStatus: 'Open',
    });
  });

  test('is not for another institution’s approver, nor for one’s own activity', async () => {
    const both = await addUser(campus, {
      institution,
      roles: ['ActivityCoordinator', 'OfferApprover'],
    });
    const submitted = await create({ submitForApproval: true }, both);
    await expect(both.call(activities.approve, versionOf(submitted))).rejects.toMatchObject({
      code: 'FORBIDDEN',
    });
    await expect(
      (await addStaff(campus)).approver.call(activities.approve, versionOf(submitted)),
    ).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  test('a rejection carries its reason to the coordinator', async () => {
    const submitted = await create({ title: 'To reject', submitForApproval: true });
    await approver.call(activities.reject, { ...versionOf(submitted), reason: 'Wrong term.' });
    const mail = (await campus.mailTo(coordinator.email)).find(
      ({ subject }) => subject === '“To reject” has been rejected',
    );
    expect(mail.text).toContain('Reason: Wrong term.');
  });
});

describe('the finder', async () => {
  const own = await addStaff(campus);
  for (const title of ['Știință', 'İstanbul ışık', '100% online', 'Plain_name'])
    await publishActivity(own, { title });
  const titles = async (filter) =>
    (
      await campus.visitor.nodes(activities.list, { providerId: own.institution.id, ...filter })
    ).map(({ title }) => title);

  test.each([
    ['stiinta', 'Știință'],
    ['ŞTIINŢĂ', 'Știință'],
    ['istanbul ISIK', 'İstanbul ışık'],
    ['%', '100% online'],
    ['％', '100% online'],
    ['_', 'Plain_name'],
  ])('finds %s in %s alone', async (titlePattern, title) => {
    expect(await titles({ titlePattern })).toEqual([title]);
  });

  test('keeps an activity until its last day has ended in its own zone', async () => {
    campus.clock.set('2027-04-10T23:59:00+03:00');
    expect(await titles({})).toHaveLength(4);
    campus.clock.set('2027-04-11T00:00:00+03:00');
    expect(await titles({})).toHaveLength(0);
    expect(await titles({ activityAvailabilityFilter: 'Passed' })).toHaveLength(4);
  });
});
