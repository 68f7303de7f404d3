import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { onceAround } from '#api/platform/idempotency/once.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { contactEndpoints as contact } from '#domain/contact/contract.ts';
import { enrollmentBulkEndpoints } from '#domain/enrollments/bulk.ts';
import { faqEndpoints as faq } from '#domain/faq/contract.ts';
import { KEY_SCOPES } from '#domain/platform/key-scopes.ts';
import { DAY, MINUTE } from '#domain/platform/time.ts';
import { privacyEndpoints as privacy } from '#domain/privacy/contract.ts';
import { serviceKeyEndpoints as serviceKeys } from '#domain/service-keys/contract.ts';
import { apply, COMPLETE_ACTIVITY, publishActivity, versionOf } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refused } from '#tests/support/refusal.ts';

const ORIGIN = 'https://partner.example';
const campus = await startCampus({ CORS_ORIGINS: ORIGIN });
const admin = await addUser(campus, { roles: ['Admin'] });
const staff = await addStaff(campus);

/** The same caller, sending this key with every request. */
const keyed = (user, key = randomUUID()) =>
  createClient(campus.urls, user?.token, { 'idempotency-key': key });
const topic = (en = randomUUID()) => ({ name: { en, ro: en }, order: 1 });
const countOf = async ({ name }) =>
  (await campus.visitor.call(faq.get)).filter((each) => each.name.en === name.en).length;
const receipts = () => campus.ctx.db.selectFrom('commandReceipts').selectAll().execute();

test('repeats, also at once, get the first one’s item, and another request is refused', async () => {
  const [client, input] = [keyed(admin), topic()];
  const answers = await Promise.all([1, 2, 3, 4].map(() => client.call(faq.saveTopic, input)));
  answers.push(await client.call(faq.saveTopic, { order: 1, name: input.name }));
  expect(answers).toEqual(answers.map(() => answers[0]));
  await refused(client.call(faq.saveTopic, topic()), 'IDEMPOTENCY_KEY_REUSED');
  await refused(client.call(faq.deleteTopic, { id: answers[0].id }), 'IDEMPOTENCY_KEY_REUSED');
  expect(await countOf(input)).toBe(1);
});

test('a key is its caller’s own, for a day', async () => {
  const [key, input] = [randomUUID(), topic()];
  const other = await addUser(campus, { roles: ['Admin'] });
  const first = await keyed(admin, key).call(faq.saveTopic, input);
  expect((await keyed(other, key).call(faq.saveTopic, input)).id).not.toBe(first.id);
  campus.clock.advance(DAY - 1);
  expect(await keyed(admin, key).call(faq.saveTopic, input)).toEqual(first);
  campus.clock.advance(1);
  expect((await keyed(admin, key).call(faq.saveTopic, input)).id).not.toBe(first.id);
  campus.clock.advance(DAY);
  await campus.api.sweep();
  expect(await receipts()).toEqual([]);
});

test('a visitor’s message is stored once', async () => {
  const client = keyed(null);
  const message = { name: 'Ana', email: 'ana@uni.example', subject: 'Hello', message: 'Twice?' };
  await client.call(contact.send, message);
  expect(await client.call(contact.send, message)).toBeNull();
  expect(await admin.nodes(contact.list, {})).toHaveLength(1);
});

test('a refusal leaves the key free, and a malformed key is refused', async () => {
  const client = keyed(staff.coordinator);
  const input = { ...COMPLETE_ACTIVITY, submitForApproval: true };
  await refused(client.call(activities.create, { ...input, sdgs: [] }), 'REQUIRED');
  expect((await client.call(activities.create, input)).title).toBe(input.title);
  for (const key of ['', 'é', 'k'.repeat(256)])
    await refused(keyed(admin, key).call(faq.saveTopic, topic()), 'IDEMPOTENCY_KEY_INVALID');
});

test('a command with its own transaction, a bulk command and an upload happen once', async () => {
  const activity = await publishActivity(staff, { applicationFlow: 'OwnerApproval' });
  const student = keyed(await addUser(campus));
  await refused(apply(student, { id: `act_${'0'.repeat(26)}` }), expect.any(String));
  const [one, two] = await Promise.all([apply(student, activity), apply(student, activity)]);
  expect(two).toEqual(one);

  const coordinator = keyed(staff.coordinator);
  const accept = () =>
    coordinator.call(enrollmentBulkEndpoints.accept, { items: [versionOf(one)] });
  const accepted = { rows: [{ id: one.id, error: null }] };
  expect(await Promise.all([accept(), accept()])).toEqual([accepted, accepted]);

  const uploader = keyed(admin);
  const file = await uploader.upload('Table', 'a.csv', 'title\nOne');
  expect(await uploader.upload('Table', 'a.csv', 'title\nOne')).toEqual(file);
  await refused(uploader.upload('Table', 'a.csv', 'title\nTwo'), 'IDEMPOTENCY_KEY_REUSED');
});

test('the key of a command that never ended is free again after ten minutes', async () => {
  const request = { idempotencyKey: randomUUID(), ip: '127.0.0.1', content: [] };
  await new Promise((begun) => void onceAround(campus.ctx, request, () => new Promise(begun)));
  campus.clock.advance(10 * MINUTE);
  expect(await onceAround(campus.ctx, request, async () => 'done')).toBe('done');
});

test('a secret is given again but not stored readably, and an erasure drops every answer', async () => {
  const [key, input] = [randomUUID(), { name: 'Portal', scopes: [KEY_SCOPES[0]] }];
  const issued = await keyed(admin, key).call(serviceKeys.create, input);
  expect(await keyed(admin, key).call(serviceKeys.create, input)).toEqual(issued);
  const stored = JSON.stringify(await receipts());
  for (const hidden of [issued.secret, key, admin.id, 'Portal'])
    expect(stored).not.toContain(hidden);

  const { id, email } = await addUser(campus);
  await admin.call(privacy.erase, { id, email, keepBadges: false });
  expect((await receipts()).filter(({ sealedAnswer }) => sealedAnswer)).toEqual([]);
  await refused(keyed(admin, key).call(serviceKeys.create, input), 'ALREADY_DONE');
});

test('each mutation of a GraphQL request happens once, and reads stay fresh', async () => {
  const [client, a, b] = [keyed(admin), topic(), topic()];
  const save = (name) =>
    `${name}: faqTopicSave(input: $${name}) { topic { id } userErrors { code } }`;
  const both = `mutation ($a: FaqTopicSaveInput!, $b: FaqTopicSaveInput!) { ${save('a')} ${save('b')} }`;
  const read = () => client.graphql('{ viewer { id } site { name } faq { id } }');
  const before = await read();
  const first = await client.graphql(both, { a, b });
  expect(await client.graphql(both, { a, b })).toEqual(first);
  expect([await countOf(a), await countOf(b)]).toEqual([1, 1]);
  expect((await read()).data.faq).toHaveLength(before.data.faq.length + 2);
  const { data } = await client.graphql(both, { a, b: topic() });
  expect(data).toEqual({
    a: first.data.a,
    b: { topic: null, userErrors: [{ code: 'IDEMPOTENCY_KEY_REUSED' }] },
  });
});

test('a listed origin may send the header, and OpenAPI names it on every command', async () => {
  const { headers } = await campus.visitor.fetch('/graphql', {
    method: 'OPTIONS',
    headers: { origin: ORIGIN, 'access-control-request-method': 'POST' },
  });
  expect(headers.get('access-control-allow-headers')).toContain('idempotency-key');
  const { paths } = await (await fetch(`${campus.urls.api}/openapi.json`)).json();
  const without = Object.entries(paths).filter(
    ([path, { post }]) =>
      path.startsWith('/api/') &&
      post &&
      !post.parameters?.some(({ name }) => name === 'Idempotency-Key'),
  );
  expect(without.map(([path]) => path)).toEqual(['/api/Bundle/Read']);
});
