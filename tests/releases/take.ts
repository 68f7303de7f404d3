// Keeps a backup of the demo alliance as this version stores it, with the answers that it gives.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { backUp } from '#api/backup/backup.ts';
import { encryptionTo } from '#api/backup/encryption.ts';
import { DEMO_PASSWORD, demoAddressOf } from '#api/demo/accounts.ts';
import { seedDemo } from '#api/demo/seed.ts';
import { keepAddressConfirmed } from '#api/features/assertions/queries/issuer.ts';
import { openStorage } from '#api/open.ts';
import { startApi } from '#api/start.ts';
import { startBff } from '#bff/start.ts';
import { apiConfig, bffConfig } from '#cli/configs.ts';
import { createLog } from '#cli/log.ts';
import { readSettings } from '#cli/settings.ts';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { serviceKeyEndpoints } from '#domain/service-keys/contract.ts';
import { createClient } from '#tests/support/client.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';
import { zipOf } from '#tests/support/zip.ts';
import manifest from '../../package.json' with { type: 'json' };
import { answersOf } from './answers.ts';
import { fileHashes, migrationHashes, postgresMajor } from './fingerprints.ts';

const takenAt = '2027-03-01T10:00:00.000Z';
const shared = { PUBLIC_URL: 'https://campus.example', REQUESTS_PER_MINUTE: '1000000' };
const settings = readSettings({ ...shared, DATA_DIR: temporaryDirectory() });
const [clock, log] = [{ now: () => takenAt }, createLog('error')];
const config = { ...apiConfig(settings, {}), port: 0 };

const api = await startApi(config, { clock, log });
const bff = await startBff({ ...bffConfig(settings, {}), port: 0, apiUrl: api.url }, log, {
  clock,
});
const urls = { api: api.url, bff: `http://127.0.0.1:${bff.port}` };
await keepAddressConfirmed(api.ctx);
await api.ctx.transaction(() => seedDemo(api.ctx));

const visitor = createClient(urls);
const login = { email: demoAddressOf('Admin'), password: DEMO_PASSWORD };
const { token, refreshToken } = await visitor.call(accountEndpoints.login, login);
const admin = createClient(urls, async () => token);
const key = await admin.call(serviceKeyEndpoints.create, {
  name: 'Demo',
  scopes: ['ReadCatalogue'],
});
await admin.upload('ApplicationArchive', 'Lucrări.zip', zipOf('Demo work'));
await admin.upload('Image', 'Picture.svg', PICTURE);
await api.queue.drain();

const credentials = [];
for (const { id } of await api.ctx.db.selectFrom('assertions').select('id').limit(10).execute()) {
  const text = await (await visitor.fetch(`/credentials/${id}`)).text();
  const verdict = await visitor.fetch('/credentials/verify', { method: 'POST', body: text });
  credentials.push({ id, text, verdict: await verdict.json() });
}
const expected = {
  takenAt,
  settings: shared,
  embeddedMajor: await postgresMajor(api.ctx.db),
  migrations: migrationHashes(),
  files: await fileHashes(api.ctx),
  secrets: { login, token, refreshToken, serviceKey: key.secret },
  credentials,
  answers: await answersOf(admin, api.ctx.db),
};
await bff.close();
await api.close();

const folder = `tests/releases/${manifest.version}`;
mkdirSync(folder, { recursive: true });
const storage = await openStorage(config, { log });
await backUp(storage, { to: `${folder}/backup.tgz`, encrypt: encryptionTo([]) }, clock).finally(
  () => storage.close(),
);
writeFileSync(`${folder}/expected.json.gz`, gzipSync(JSON.stringify(expected), { level: 9 }));
rmSync(settings.DATA_DIR, { recursive: true });
console.log(`Wrote ${folder}.`);
