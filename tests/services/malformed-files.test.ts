import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { writeXlsx } from '#api/platform/spreadsheets/write-xlsx.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { after, HOUR } from '#domain/platform/time.ts';
import { tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { award } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { damaged, firstFailure, junkText, withOneJunkValue } from '#tests/support/junk.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { zipOf } from '#tests/support/zip.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;
const assertion = await award(campus, staff, await addUser(campus));
let time = campus.clock.now();

const download = async (url) =>
  Buffer.from(await (await campus.visitor.fetch(new URL(url).pathname)).arrayBuffer());
const [credential, baked] = [
  await download(assertion.credentialUrl),
  await download(assertion.bakedImageUrl),
];

/** Every file is either taken, or refused with a reason of its own. */
function firstFault(files, send) {
  let sent = 0;
  const check = async (file) => {
    // Otherwise a rate limit would answer in the parser's place.
    if (sent++ % 100 === 0) campus.clock.set((time = after(time, HOUR)));
    const { status = 200 } = await send(file).then(
      () => ({}),
      (error) => ({ status: error.status ?? String(error) }),
    );
    expect([200, 400, 413, 415, 422]).toContain(status);
  };
  return firstFailure(files, 25, check);
}

const HEADINGS = [
  'title',
  'sdgs',
  'offerType',
  'periodStartDate',
  'ectsCredits',
  'id',
  'participated',
];
const CELLS = ['Apă, aer', '4; 13', 'Course', '06/05/2027', '2,5', assertion.enrollmentId, 'yes'];
const csvOf = (cells) =>
  Buffer.from(
    [HEADINGS, cells].map((row) => row.map((cell) => `"${cell}"`).join(',')).join('\r\n'),
  );
const workbook = await buffer(writeXlsx([[HEADINGS], [CELLS]]));
const parts = unzipSync(workbook);

describe.each([
  ['the catalogue', tableEndpoints.importActivities, { communityId: GLOBAL_COMMUNITY_ID }],
  ['attendance', tableEndpoints.importAttendance, {}],
])('importing %s', (_, endpoint, input) => {
  test.each([
    ['a damaged CSV file', damaged(csvOf(CELLS))],
    [
      'junk in a cell',
      fc.tuple(fc.nat(CELLS.length - 1), junkText).map(([at, junk]) => csvOf(CELLS.with(at, junk))),
    ],
    ['a damaged workbook', damaged(workbook)],
    [
      'damaged XML in a sound workbook',
      fc.oneof(
        ...Object.entries(parts).map(([name, xml]) =>
          damaged(Buffer.from(xml)).map((bytes) => zipSync({ ...parts, [name]: bytes })),
        ),
      ),
    ],
  ])('%s', async (_name, files) => {
    const fault = await firstFault(files, async (bytes) => {
      const { fileId } = await coordinator.upload('Table', 'table', bytes);
      await coordinator.call(endpoint, { ...input, fileId });
    });
    expect(fault).toBeNull();
  });
});

const svg = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:openbadges="https://purl.imsglobal.org/ob/v3p0"><openbadges:credential><![CDATA[${String(credential)}]]></openbadges:credential></svg>`;

test.each([
  ['damaged JSON', damaged(credential)],
  ['junk in a field', withOneJunkValue(JSON.parse(credential)).map((each) => JSON.stringify(each))],
  ['a damaged PNG', damaged(baked)],
  ['a damaged SVG', damaged(Buffer.from(svg))],
])('verifying %s', async (_, files) => {
  const fault = await firstFault(files, async (body) => {
    const answer = await campus.visitor.fetch('/credentials/verify', { method: 'POST', body });
    await answer.arrayBuffer();
    if (!answer.ok) throw Object.assign(new Error('Refused'), { status: answer.status });
  });
  expect(fault).toBeNull();
});

test.each([
  ['Image', Buffer.from(PICTURE)],
  ['ApplicationArchive', zipOf('My work')],
])('uploading a damaged %s', async (purpose, original) => {
  const upload = (bytes) => coordinator.upload(purpose, 'file', bytes);
  expect(await firstFault(damaged(original), upload)).toBeNull();
});
