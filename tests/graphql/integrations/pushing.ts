import { expect, test } from 'vitest';
import { activityAmendmentEndpoints as amending } from '#domain/activities/amending.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { organisingEndpoints as organising } from '#domain/activities/organising.ts';
import { changeEndpoints } from '#domain/changes/contract.ts';
import { COMPLETE_ACTIVITY, publishActivity, versionOf } from '#tests/support/activities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { refusal } from '#tests/support/refusal.ts';

export function pushingTests({ campus, addKey }) {
  async function addSystem(scopes = ['ManageActivities']) {
    const staff = await addStaff(campus);
    const { rest } = await addKey(scopes, { institutionId: staff.institution.id });
    const push = (fields) =>
      rest.call(activities.upsertDraft, {
        ...COMPLETE_ACTIVITY,
        externalId: 'C-1',
        coordinatorEmail: staff.coordinator.email,
        joinEmailBodyOverride: 'Hidden from the key.',
        questions: [{ key: 'why', label: 'Why?', kind: 'ShortText' }],
        ...fields,
      });
    return { ...staff, rest, push };
  }

  test('an unchanged upsert succeeds in every state, and changes nothing', async () => {
    const { rest, push, coordinator, approver } = await addSystem(['ReadCatalogue', 'WriteDrafts']);
    async function expectUntouched(activity, fields) {
      let [after, hasMore] = [undefined, true];
      while (hasMore)
        ({ cursor: after, hasMore } = await rest.call(changeEndpoints.list, { after, first: 100 }));
      expect(versionOf(await push(fields))).toEqual(versionOf(activity));
      expect((await rest.call(changeEndpoints.list, { after })).changes).toEqual([]);
      return versionOf(activity);
    }
    const submit = async (draft) =>
      expectUntouched(await coordinator.call(activities.submit, draft));
    const first = await submit(await expectUntouched(await push()));
    await expectUntouched(await approver.call(activities.reject, { ...first, reason: 'No.' }));
    await push({ title: 'Corrected' });
    await expectUntouched(
      await approver.call(activities.approve, await submit(versionOf(await push()))),
    );
    expect(await refusal(push({ title: 'Changed' }))).toBe('WRONG_STATE');
    expect(await refusal(push({ submitForApproval: true }))).toBe('FORBIDDEN');
    expect(await refusal(push({ coordinatorEmail: approver.email }))).toBe('NOT_AN_ORGANISER');
  });

  test('a change to a published course is proposed once, follows its source, and yields to people', async () => {
    const { push, coordinator, approver } = await addSystem();
    await approver.call(activities.approve, versionOf(await push({ submitForApproval: true })));
    const pending = ({ amendment: { status, changes } }) => [
      status,
      ...changes.flatMap(({ after }) => after),
    ];

    const proposed = await push({ title: 'Second' });
    expect([proposed.title, proposed.joinEmailBodyOverride]).toEqual(['Summer school', null]);
    expect((await push({ title: 'Second' })).version).toBe(proposed.version);
    expect(pending(await push({ title: 'Second', location: 'Hall' }))).toEqual([
      'PendingApproval',
      'Second',
      'Hall',
    ]);
    expect(pending(await push())).toEqual(['PendingApproval', 'Hall']);
    expect(pending(await push({ location: null }))).toEqual(['Withdrawn', 'Hall']);

    const third = versionOf(await push({ title: 'Third' }));
    const rejected = await approver.call(amending.reject, { ...third, reason: 'No.' });
    expect(await push({ title: 'Third' })).toMatchObject({
      version: rejected.version,
      amendment: { rejectionReason: 'No.' },
    });

    const own = await coordinator.call(amending.propose, {
      ...versionOf(rejected),
      title: 'By hand',
    });
    expect((await push()).version).toBe(own.version);
    expect(await refusal(push({ title: 'Fourth' }))).toBe('AMENDMENT_PENDING');
    await coordinator.call(amending.withdraw, versionOf(own));
    const fourth = await push({ title: 'Fourth' });
    expect((await approver.call(amending.approve, versionOf(fourth))).title).toBe('Fourth');
  });

  test('a key uploads, submits, deletes and cancels as the coordinator, and only its own catalogue', async () => {
    const [{ rest, push, ...staff }, other] = [await addSystem(), await addSystem()];
    const writer = await addKey(['WriteDrafts'], { institutionId: staff.institution.id });
    const upload = async (client, { email }) =>
      (
        await client.fetch(`/files/activity-images?name=a.svg&coordinatorEmail=${email}`, {
          method: 'POST',
          body: PICTURE,
        })
      ).json();
    expect((await upload(writer.rest, staff.coordinator)).errorMessage.code).toBe('FORBIDDEN');
    expect((await upload(rest, await addUser(campus))).errorMessage.code).toBe('NOT_FOUND');
    const { fileId } = (await upload(rest, staff.coordinator)).response;
    const draft = await push({ thumbnailImageId: fileId });
    expect(draft.thumbnailImage.fileId).toBe(fileId);

    expect(await refusal(writer.rest.call(activities.submit, versionOf(draft)))).toBe('FORBIDDEN');
    expect(await refusal(other.rest.call(organising.delete, versionOf(draft)))).toBe('NOT_FOUND');
    const submitted = await rest.call(activities.submit, versionOf(draft));
    expect([submitted.status, submitted.joinEmailBodyOverride]).toEqual(['PendingApproval', null]);
    expect(await refusal(rest.call(activities.approve, versionOf(submitted)))).toBe('FORBIDDEN');
    const approved = await staff.approver.call(activities.approve, versionOf(submitted));

    const cancel = (client, activity) =>
      client.call(organising.cancel, { ...versionOf(activity), reason: 'Withdrawn.' });
    expect(await refusal(cancel(other.rest, approved))).toBe('FORBIDDEN');
    expect(await refusal(cancel(rest, await publishActivity(staff)))).toBe('FORBIDDEN');
    expect((await cancel(rest, approved)).cancellationReason).toBe('Withdrawn.');

    const spare = await push({ externalId: 'C-2' });
    expect(await rest.nodes(activities.list, { externalIds: ['C-2'] })).toMatchObject([
      { id: spare.id },
    ]);
    const { data } = await rest.graphql(
      'mutation ($input: ActivityDeleteInput!) { activityDelete(input: $input) { deletedId } }',
      { input: versionOf(spare) },
    );
    expect(data.activityDelete.deletedId).toBe(spare.id);
  });
}
