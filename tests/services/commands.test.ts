import { expect, test } from 'vitest';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { siteEndpoints } from '#domain/site/contract.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { runCampus } from '#tests/support/command.ts';

const campus = await startCampus();
const { databaseUrl, dataDir } = campus.ctx.config;

/** Runs a command beside the running servers, and gives what it printed. */
async function run(line, input = '') {
  const settings = { DATABASE_URL: databaseUrl, DATA_DIR: dataDir, PUBLIC_URL };
  const { child, ended } = runCampus(line.split(' '), settings);
  child.stdin.end(input);
  const { status, stdout, stderr } = await ended;
  expect({ status, stderr }).toMatchObject({ status: 0 });
  return stdout.trim();
}

test('an Admin who is made with a piped password can sign in', async () => {
  const [email, password] = ['first@campus.example', 'Piped-password-1'];
  await run(`admin create --email ${email} --password-stdin`, `${password}\n`);
  const { user } = await campus.visitor.call(accountEndpoints.login, { email, password });
  expect(user.userRoles).toMatchObject([{ role: 'Admin', isValidated: true }]);
});

test('a service key works from its creation until it is revoked', async () => {
  const secret = await run('key create Catalogue --scope ReadCatalogue');
  const readSite = () => createClient(campus.urls, async () => secret).call(siteEndpoints.get, {});
  expect((await readSite()).keyScopes).toEqual(['ReadCatalogue']);

  const [id, ...columns] = (await run('key list')).split('\t');
  expect(columns).toEqual(['Active', 'ReadCatalogue', 'alliance', 'Catalogue']);
  await run(`key revoke ${id}`);
  await expect(readSite()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

test('a rotated key is published beside the one that it retires', async () => {
  expect(await run(`issuer confirm-address ${PUBLIC_URL}`)).toContain('did:web:campus.example');
  const keys = (await run('issuer rotate-key')).split('\n').map((line) => line.split('\t'));
  expect(keys.map(([, standing]) => standing).toSorted()).toEqual(['current', 'retired']);
  const { verificationMethod } = await (await campus.visitor.fetch('/.well-known/did.json')).json();
  expect(verificationMethod.map(({ publicKeyMultibase }) => publicKeyMultibase).toSorted()).toEqual(
    keys.map(([key]) => key).toSorted(),
  );
});
