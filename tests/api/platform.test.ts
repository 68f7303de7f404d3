import { expect, test } from 'vitest';
import { notificationMail } from '#api/features/notifications/delivery.ts';
import { recordChange } from '#api/platform/changes/record.ts';
import { publishActivity } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const { ctx } = campus;
const staff = await addStaff(campus);
const rowsAbout = (table, entityId) =>
  ctx.db.selectFrom(table).selectAll().where('entityId', '=', entityId).orderBy('id').execute();

test('each change leaves an audit entry, and a change-log row that is numbered after its commit', async () => {
  const { id } = await publishActivity(staff);
  expect((await rowsAbout('auditEntries', id)).map(({ type, actorId }) => [type, actorId])).toEqual(
    [
      ['activity.created', staff.coordinator.id],
      ['activity.submitted', staff.coordinator.id],
      ['activity.approved', staff.approver.id],
    ],
  );
  expect((await rowsAbout('changeLog', id)).map(({ position }) => position)).toEqual([
    null,
    null,
    null,
  ]);
  await campus.api.sweep();
  const [first, second, third] = (await rowsAbout('changeLog', id)).map(({ position }) => position);
  expect(0 < first && first < second && second < third).toBe(true);
});

test('a rollback takes the change’s audit entry and mail with it, and nobody else’s', async () => {
  const { id } = await publishActivity(staff);
  const [told, untold] = [await addUser(campus), await addUser(campus)];
  const tell = (user) =>
    recordChange(ctx, {
      type: 'activity.updated',
      entityId: id,
      notify: { type: 'ActivityApproved', userIds: [user.id] },
    });

  await Promise.allSettled([
    ctx.transaction(() => tell(untold).then(() => Promise.reject(new Error('Undo it')))),
    ctx.transaction(() => tell(told)),
  ]);
  expect(
    (await rowsAbout('auditEntries', id)).filter(({ type }) => type === 'activity.updated'),
  ).toHaveLength(1);
  expect(await campus.mailTo(untold.email)).toHaveLength(0);
  expect(await campus.mailTo(told.email)).toHaveLength(1);
});

test('a job that no feature lists is an error rather than a silent loss', async () => {
  await expect(ctx.enqueue({ ...notificationMail, name: 'unlisted' }, [{}])).rejects.toThrow(
    'No feature lists the job unlisted',
  );
});

test.each([
  ['broken JSON', 'application/json', '{"email":', 400, 'BAD_REQUEST'],
  ['a form', 'application/x-www-form-urlencoded', 'email=a', 415, 'UNSUPPORTED_MEDIA_TYPE'],
  ['a body over 1 MB', 'application/json', `"${'x'.repeat(1024 * 1024)}"`, 413, 'BODY_TOO_LARGE'],
  ['a list in place of an object', 'application/json', '[]', 422, 'INVALID_VALUE'],
  ['a NUL in a name', 'application/json', '{"name":"a\\u0000"}', 422, 'INVALID_VALUE'],
])('%s gets a refusal in the envelope', async (_, type, body, status, code) => {
  const response = await fetch(`${campus.urls.api}/api/Account/Register`, {
    method: 'POST',
    headers: { 'content-type': type },
    body,
  });
  expect([response.status, await response.json()]).toMatchObject([
    status,
    { response: null, errorMessage: { code, status } },
  ]);
});

test('the OpenAPI document is served, and each of its references resolves', async () => {
  const text = await (await fetch(`${campus.urls.api}/openapi.json`)).text();
  const { paths, components } = JSON.parse(text);
  expect(paths['/api/Account/Login'].post.requestBody.required).toBe(true);
  const dangling = [...text.matchAll(/"\$ref":"([^"]*)"/g)].filter(([, reference]) => {
    const [, , group, name] = reference.split('/');
    return !components[group]?.[name];
  });
  expect(dangling).toEqual([]);
});
