import { describe, expect, inject, test } from 'vitest';
import { findLastPosition } from '#api/features/changes/queries/log.ts';
import { recordChange } from '#api/platform/changes/record.ts';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { assertionEndpoints } from '#domain/assertions/contract.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { serviceKeyEndpoints as keys } from '#domain/service-keys/contract.ts';
import {
  apply,
  award,
  COMPLETE_ACTIVITY,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addCommunity } from '#tests/support/communities.ts';
import { keyMaker } from '#tests/support/keys.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const admin = await addUser(campus, { roles: ['Admin'] });

const addKey = keyMaker(campus, admin);

const refusalOf = (request) =>
  request.then(
    () => 'answered',
    (error) => error.response?.errors[0].extensions.code ?? error.code,
  );
const UPSERT =
  'mutation ($input: ActivityUpsertDraftInput!) { activityUpsertDraft(input: $input) { activity { id title status coordinator { id } } userErrors { code field } } }';
const CHANGES =
  'query ($after: String) { changes(after: $after, first: 3) { cursor hasMore changes { type entityId isRemoval node { ... on Activity { title } } } } }';

async function readChanges(key, after) {
  const all = [];
  for (let hasMore = true; hasMore;) {
    const { changes: feed } = await key.request(CHANGES, { after });
    all.push(...feed.changes);
    ({ cursor: after, hasMore } = feed);
  }
  return { changes: all, cursor: after };
}

test('a university’s system writes its drafts, and follows what becomes of them', async () => {
  const [{ institution, coordinator, approver }, elsewhere] = [
    await addStaff(campus),
    await addStaff(campus),
  ];
  const key = await addKey(['ReadCatalogue', 'WriteDrafts'], { institutionId: institution.id });
  const upsert = async (fields) =>
    (
      await key.request(UPSERT, {
        input: {
          ...COMPLETE_ACTIVITY,
          externalId: 'C-1',
          coordinatorEmail: coordinator.email,
          ...fields,
        },
      })
    ).activityUpsertDraft;
  const { cursor: start } = await readChanges(key);

  const colleague = await addUser(campus, { institution, roles: ['ActivityCoordinator'] });
  const {
    activity: { id },
  } = await upsert({ title: 'First', coordinatorEmail: colleague.email });
  expect((await upsert({ title: 'Second' })).activity).toEqual({
    id,
    title: 'Second',
    status: 'Draft',
    coordinator: { id: coordinator.id },
  });
  expect((await upsert({ coordinatorEmail: elsewhere.coordinator.email })).userErrors).toEqual([
    { code: 'NOT_FOUND', field: 'coordinatorEmail' },
  ]);
  expect(await refusalOf(upsert({ externalId: 'C-2', coordinatorEmail: approver.email }))).toBe(
    'FORBIDDEN',
  );
  expect(await refusalOf(upsert({ coordinatorEmail: approver.email }))).toBe('FORBIDDEN');
  await elsewhere.coordinator.call(activities.create, {
    title: 'Their secret',
    communityId: GLOBAL_COMMUNITY_ID,
  });

  const drafted = await readChanges(key, start);
  expect(drafted.changes.map(({ type, node }) => [type, node.title])).toEqual([
    ['activity.created', 'Second'],
    ['activity.updated', 'Second'],
  ]);
  const audited = await campus.ctx.db
    .selectFrom('auditEntries')
    .select('actorId')
    .distinct()
    .where('entityId', '=', id)
    .execute();
  expect(audited).toEqual([{ actorId: key.id }]);

  const submitted = await coordinator.call(
    activities.submit,
    versionOf(await coordinator.get(activities, id)),
  );
  await approver.call(activities.approve, versionOf(submitted));
  expect((await upsert({ coordinatorEmail: colleague.email })).userErrors).toEqual([
    { code: 'WRONG_STATE', field: null },
  ]);
  expect((await coordinator.get(activities, id)).coordinatorId).toBe(coordinator.id);
  expect((await readChanges(key, drafted.cursor)).changes.map(({ type }) => type)).toEqual([
    'activity.submitted',
    'activity.approved',
  ]);
});

test('a change whose transaction began first and committed last is not missed', async () => {
  const staff = await addStaff(campus);
  const [slow, quick, key] = [
    await publishActivity(staff),
    await publishActivity(staff),
    await addKey(['ReadCatalogue']),
  ];
  const { cursor } = await readChanges(key);
  const record = ({ id }) => recordChange(campus.ctx, { type: 'activity.updated', entityId: id });

  let [commit, written] = [];
  const hasWritten = new Promise((resolve) => (written = resolve));
  const late = campus.ctx.transaction(() =>
    record(slow).then(() => new Promise((resolve) => written((commit = resolve)))),
  );
  await hasWritten;
  // The embedded engine has one connection, so nothing there can overtake an open transaction.
  if (!inject('postgresUrl')) commit();
  await record(quick);
  const early = await readChanges(key, cursor);
  commit();
  await late;

  const seen = [...early.changes, ...(await readChanges(key, early.cursor)).changes].map(
    ({ entityId }) => entityId,
  );
  expect(seen).toEqual(inject('postgresUrl') ? [quick.id, slow.id] : [slow.id, quick.id]);
});

test('a removal is reported by its id alone', async () => {
  const [key, { id }] = [await addKey(['ReadCatalogue']), await addCommunity(campus)];
  const { cursor } = await readChanges(key);
  await admin.call(communityEndpoints.delete, versionOf(await admin.get(communityEndpoints, id)));
  expect((await readChanges(key, cursor)).changes).toEqual([
    { type: 'community.deleted', entityId: id, isRemoval: true, node: null },
  ]);
});

test('a tied key sees its own activities’ applicants and its own students’ results, and no application’s text', async () => {
  const [home, away] = [await addStaff(campus), await addStaff(campus)];
  const [ours, theirs] = [
    await addUser(campus, { institution: home.institution }),
    await addUser(campus, { institution: away.institution }),
  ];
  const key = await addKey(['ReadEnrollments', 'ReadAssertions'], {
    institutionId: home.institution.id,
  });
  await apply(theirs, await publishActivity(home));
  const hidden = await apply(theirs, await publishActivity(away));
  await award(campus, away, ours);

  const data = await key.request(
    '{ enrollments(filter: { scope: All }, sortField: Name) { nodes { applicantEmail reason } } assertions(filter: { scope: All }) { nodes { holderEmail ectsCredits } } }',
  );
  expect(new Set(data.enrollments.nodes)).toEqual(
    new Set([ours, theirs].map(({ email }) => ({ applicantEmail: email, reason: null }))),
  );
  expect(data.assertions.nodes).toEqual([{ holderEmail: ours.email, ectsCredits: 3 }]);
  expect(await key.rest.get(enrollmentEndpoints, hidden.id)).toBeUndefined();
  expect(
    (await key.rest.nodes(enrollmentEndpoints.list, { scope: 'All' })).map(({ reason }) => reason),
  ).toEqual([null, null]);
  expect((await readChanges(key)).changes.map(({ entityId }) => entityId)).not.toContain(hidden.id);
});

test('only a key that was there before a student left is given the id of their badge', async () => {
  const [home, away] = [await addStaff(campus), await addStaff(campus)];
  const student = await addUser(campus, { institution: home.institution });
  const { id } = await award(campus, away, student);
  const addHomeKey = () => addKey(['ReadAssertions'], { institutionId: home.institution.id });
  const heardBy = async (key) =>
    (await readChanges(key)).changes.filter(({ entityId }) => entityId === id);

  const earlier = await addHomeKey();
  await admin.call(administrationEndpoints.setInstitution, {
    id: student.id,
    institutionId: away.institution.id,
  });
  expect(await heardBy(await addHomeKey())).toEqual([]);
  expect(await heardBy(earlier)).toMatchObject([{ isRemoval: true }]);
});

test('a cursor past the end of the log is refused, and one at its end is not', async () => {
  const key = await addKey(['ReadCatalogue']);
  await readChanges(key);
  const last = await findLastPosition(campus.ctx);
  const outcomeAfter = (position) => refusalOf(key.request(CHANGES, { after: String(position) }));
  expect([await outcomeAfter(last), await outcomeAfter(last + 1)]).toEqual([
    'answered',
    'CURSOR_PAST_END',
  ]);
});

describe('outside its scopes, a key is refused by the BFF and by the API', async () => {
  const key = await addKey(['ReadCatalogue']);
  const input = {
    title: 'Draft',
    communityId: GLOBAL_COMMUNITY_ID,
    externalId: 'X',
    coordinatorEmail: admin.email,
  };
  test.each([
    ['{ enrollments { totalCount } }', enrollmentEndpoints.list],
    ['{ assertions { totalCount } }', assertionEndpoints.list],
    ['{ serviceKeys { totalCount } }', keys.list],
    [UPSERT, activities.upsertDraft, input],
  ])('%s', async (query, endpoint, sent) => {
    const { upstreamCalls } = await campus.costOf(async () =>
      expect(await refusalOf(key.request(query, { input: sent }))).toBe('FORBIDDEN'),
    );
    // The only call is the one that asks what the key's scopes are.
    expect(upstreamCalls).toBeLessThanOrEqual(1);
    expect(await refusalOf(key.rest.call(endpoint, sent))).toBe('FORBIDDEN');
  });
});

test('a key is stored hashed, and stops at its expiry or its revocation', async () => {
  const [expiring, revoked] = [
    await addKey(['ReadCatalogue'], { expiryDate: '2027-03-01' }),
    await addKey(['ReadCatalogue']),
  ];
  const outcomes = () =>
    Promise.all([expiring, revoked].map((key) => refusalOf(key.request('{ site { name } }'))));
  expect(
    JSON.stringify(await campus.ctx.db.selectFrom('serviceKeys').selectAll().execute()),
  ).not.toContain(revoked.secret.slice(-20));
  expect(await outcomes()).toEqual(['answered', 'answered']);

  expect(await admin.call(keys.revoke, { id: revoked.id })).toMatchObject({
    status: 'Revoked',
    lastUsedAt: campus.clock.now(),
  });
  campus.clock.set('2027-03-02T00:00:00Z');
  expect(await outcomes()).toEqual(['UNAUTHENTICATED', 'UNAUTHENTICATED']);
  await expect(
    admin.call(keys.create, { name: 'Late', scopes: ['ReadCatalogue'], expiryDate: '2027-03-01' }),
  ).rejects.toMatchObject({ code: 'DATE_PASSED' });
});
