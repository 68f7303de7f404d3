import sharp from 'sharp';
import { expect, test } from 'vitest';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { siteEndpoints } from '#domain/site/contract.ts';
import { LOGO_PICTURE } from '#domain/site/logo.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const admin = await addUser(campus, { roles: ['Admin'] });
const { path, width, height } = LOGO_PICTURE;

async function fetchLogo(address) {
  const picture = sharp(await (await campus.visitor.fetch(address)).arrayBuffer());
  expect(await picture.metadata()).toMatchObject({ format: 'png', width, height });
  return picture;
}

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
