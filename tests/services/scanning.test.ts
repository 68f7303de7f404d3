import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { findMalware } from '#api/platform/storage/clamd.ts';
import { privacyEndpoints } from '#domain/privacy/contract.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { MARK, startClamd } from '#tests/support/clamd.ts';
import { addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';
import { zipOf } from '#tests/support/zip.ts';

const clamd = await startClamd();
afterAll(() => clamd.remove());
const campus = await startCampus({ CLAMD_URL: clamd.urls.unix });
const download = ({ url }) => campus.visitor.fetch(url.replace(PUBLIC_URL, ''));

/** Packed, so that the mark is not among the bytes that are sent. */
const MARKED = zipSync({ 'notes.txt': strToU8(`${MARK} `.repeat(50)) });
const upload = (user, bytes) => user.upload('ApplicationArchive', 'work.zip', bytes);

/** As in an installation that had no scanner at the time. */
async function uploadUnscanned(user, bytes) {
  const file = await upload(user, zipOf('clean'));
  await campus.ctx.files.put(file.fileId, Buffer.from(bytes));
  await campus.ctx.db
    .updateTable('files')
    .set({ scanResult: null, size: bytes.length })
    .where('id', '=', file.fileId)
    .execute();
  return file;
}

test('a marked file is refused and not stored, and a clean one is served', async () => {
  const user = await addUser(campus);
  expect(await refusal(upload(user, MARKED))).toBe('FILE_INFECTED');
  expect(await refusal(user.upload('Table', 'a.csv', `title\n${MARK}`))).toBe('FILE_INFECTED');
  expect(await campus.ctx.db.selectFrom('files').select('id').execute()).toEqual([]);
  expect((await download(await upload(user, zipOf('clean')))).status).toBe(200);
});

test('over TCP too, the largest upload is read to its end, and an empty one is clean', async () => {
  const address = { host: '127.0.0.1', port: Number(new URL(clamd.urls.tcp).port) };
  const large = Buffer.concat([Buffer.alloc(10 * 2 ** 20 - MARK.length, 1), Buffer.from(MARK)]);
  expect(await findMalware(address, large)).toMatch(/^Campus\.Test/);
  expect(await findMalware(address, Buffer.alloc(0))).toBeNull();
});

test('an earlier file is scanned when it is asked for, alone or in an archive', async () => {
  const user = await addUser(campus);
  const [marked, clean] = [
    await uploadUnscanned(user, MARKED),
    await uploadUnscanned(user, zipOf('b')),
  ];
  const archive = await download(await user.call(privacyEndpoints.exportData, { id: user.id }));
  const names = Object.keys(unzipSync(new Uint8Array(await archive.arrayBuffer())));
  expect(names.filter((name) => name.includes('work.zip')).toSorted()).toEqual(
    [
      `uploads/${marked.fileId}-work.zip.withheld.txt`,
      `uploads/${clean.fileId}-work.zip`,
    ].toSorted(),
  );
  expect([(await download(marked)).status, (await download(clean)).status]).toEqual([422, 200]);
});

test('while the scanner is down, only what it has passed is served', async () => {
  const user = await addUser(campus);
  const [scanned, unscanned] = [
    await upload(user, zipOf('a')),
    await uploadUnscanned(user, zipOf('b')),
  ];
  await clamd.stop();
  expect(await refusal(upload(user, zipOf('c')))).toBe('SCANNER_UNAVAILABLE');
  expect([(await download(scanned)).status, (await download(unscanned)).status]).toEqual([
    200, 503,
  ]);
  await clamd.start();
  expect((await download(unscanned)).status).toBe(200);
});
