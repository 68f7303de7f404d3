import { expect, test } from 'vitest';
import { bundleEndpoint } from '#domain/platform/bundles.ts';
import { KEY_SCOPES } from '#domain/platform/key-scopes.ts';
import { serviceKeyEndpoints } from '#domain/service-keys/contract.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const read = (client, ...addresses) => client.call(bundleEndpoint, { addresses });

test('each read of a bundle gets what it would get alone', async () => {
  const student = await addUser(campus);
  const addresses = [
    '/api/Site/Get',
    `/api/Users/GetByIds?ids=${student.id}&IDS=${student.id}`,
    '/api/Communities/List?first=1&withTotal=true',
    '/api/Communities/List?first=1000',
    '/api/Enrollments/List',
    '/api/Nothing/Here',
  ];
  for (const client of [student, campus.visitor]) {
    const alone = await Promise.all(
      addresses.map(async (address) => (await client.fetch(address, {}, campus.urls.api)).json()),
    );
    expect(await read(client, ...addresses)).toEqual(alone);
    expect(alone.map(({ errorMessage }) => errorMessage?.status)).toEqual([
      undefined,
      undefined,
      undefined,
      expect.any(Number),
      client === student ? undefined : 401,
      404,
    ]);
  }
});

test('a bundle holds no command, no file and no more than 20 reads', async () => {
  const parts = await read(campus.visitor, '/api/Account/Logout', '/api/Bundle/Read', '/mailbox');
  expect(parts.map(({ errorMessage }) => errorMessage.code)).toEqual(Array(3).fill('NOT_FOUND'));
  await expect(read(campus.visitor, ...Array(21).fill('/api/Site/Get'))).rejects.toMatchObject({
    code: 'TOO_MANY',
  });
});

test("each read counts against a service key's allowance", async () => {
  const admin = await addUser(campus, { roles: ['Admin'] });
  const { secret } = await admin.call(serviceKeyEndpoints.create, {
    name: 'Portal',
    scopes: [KEY_SCOPES[0]],
  });
  const spent = async () =>
    (await campus.ctx.db.selectFrom('rateCounters').select('count').execute()).reduce(
      (sum, { count }) => sum + count,
      0,
    );
  const before = await spent();
  await read(
    createClient(campus.urls, async () => secret),
    ...Array(5).fill('/api/Site/Get'),
  );
  expect(await spent()).toBe(before + 5);
});
