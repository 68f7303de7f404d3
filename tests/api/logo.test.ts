import { inflateSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { resultEndpoints } from '#domain/results/contract.ts';
import { siteEndpoints } from '#domain/site/contract.ts';
import { FUNDER_PICTURE, LOGO_PICTURE } from '#domain/site/logo.ts';
import { award, participate } from '#tests/support/activities.ts';
import { PUBLIC_URL, START, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { releaseResults } from '#tests/support/results.ts';

const campus = await startCampus();
const admin = await addUser(campus, { roles: ['Admin'] });
const { path, width, height } = LOGO_PICTURE;

async function fetchLogo(address) {
  const picture = sharp(await (await campus.visitor.fetch(address)).arrayBuffer());
  expect(await picture.metadata()).toMatchObject({ format: 'png', width, height });
  return picture;
}

async function pdfAt(url) {
  const answer = await campus.visitor.fetch(url.replace(PUBLIC_URL, ''));
  return Buffer.from(await answer.arrayBuffer()).toString('latin1');
}

/** Each picture's width as a multiple of its height. */
const shapesIn = (pdf) =>
  [...pdf.matchAll(/\/Width (\d+)\n\/Height (\d+)/g)].map(([, across, down]) =>
    Math.round(across / down),
  );

test('without a logo, the picture is the client’s icon', async () => {
  const icon = sharp('web/public/icon.svg').resize({
    width,
    height,
    fit: 'contain',
    background: '#fff0',
  });
  const served = await (await fetchLogo(path)).raw().toBuffer();
  expect(served.equals(await icon.raw().toBuffer())).toBe(true);
});

test('mail shows a wide logo as a PNG, at its own proportions', async () => {
  const wide = sharp({ create: { width: 800, height: 100, channels: 3, background: 'teal' } });
  const { fileId } = await admin.upload('Image', 'logo.png', await wide.png().toBuffer());
  const { version } = await admin.call(siteEndpoints.get, {});
  await admin.call(siteEndpoints.update, { expectedVersion: version, logoId: fileId });
  await campus.visitor.call(accountEndpoints.requestPasswordReset, { email: admin.email });

  const { html } = (await campus.mailTo(admin.email)).at(-1);
  const address = /<img src="([^"]+)"/.exec(html)[1].replace(PUBLIC_URL, '');
  const { info } = await (await fetchLogo(address)).trim().toBuffer({ resolveWithObject: true });
  expect([info.width, info.height]).toEqual([width, width / 8]);
});

test('a certificate has the alliance’s colour and logo', async () => {
  const logo = sharp({ create: { width: 777, height: 111, channels: 3, background: 'teal' } });
  const { fileId } = await admin.upload('Image', 'logo.png', await logo.png().toBuffer());
  const { version } = await admin.call(siteEndpoints.get, {});
  const look = { logoId: fileId, colour: '#003366' };
  await admin.call(siteEndpoints.update, { expectedVersion: version, ...look });

  const { certificateUrl } = await award(campus, await addStaff(campus), await addUser(campus));
  const pdf = await pdfAt(certificateUrl);
  expect(shapesIn(pdf)).toContain(7);
  const streams = [...pdf.matchAll(/\/FlateDecode\n>>\nstream\n(.*?)\nendstream/gs)];
  const drawing = streams.map(([, packed]) =>
    inflateSync(Buffer.from(packed, 'latin1')).toString(),
  );
  expect(drawing.some((text) => text.includes('0 0.2 0.4 SCN'))).toBe(true);
});

test('a funder’s emblem and statement are in mail, certificates and transcripts', async () => {
  const emblem = sharp({ create: { width: 500, height: 100, channels: 3, background: 'navy' } });
  const { fileId } = await admin.upload('Image', 'emblem.png', await emblem.png().toBuffer());
  const { version } = await admin.call(siteEndpoints.get, {});
  await admin.call(siteEndpoints.update, {
    expectedVersion: version,
    funderEmblemId: fileId,
    fundingStatement: { en: '', ro: 'Finanțat de <Fond>' },
  });

  await campus.visitor.call(accountEndpoints.requestPasswordReset, { email: admin.email });
  const { html, text } = (await campus.mailTo(admin.email)).at(-1);
  expect(text).toContain('Finanțat de <Fond>');
  expect(html).toContain('Finanțat de &lt;Fond&gt;');
  const [address] = /\/funder\.png[^"]+/.exec(html);
  const served = sharp(await (await campus.visitor.fetch(address)).arrayBuffer());
  expect(await served.metadata()).toMatchObject({ format: 'png', width: FUNDER_PICTURE.width });

  const [staff, student] = [await addStaff(campus), await addUser(campus)];
  const { certificateUrl } = await award(campus, staff, student);
  campus.clock.set(START);
  const { activity, enrollment } = await participate(campus, staff, student);
  await releaseResults(staff.coordinator, activity, [{ id: enrollment.id, isPassed: true }]);
  const { transcriptUrl } = await student.get(resultEndpoints, enrollment.id);
  for (const url of [certificateUrl, transcriptUrl])
    expect(shapesIn(await pdfAt(url))).toContain(5);
});
