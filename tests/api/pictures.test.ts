import sharp from 'sharp';
import { expect, test } from 'vitest';
import { startCampus } from '#tests/support/campus.ts';
import { addUser } from '#tests/support/people.ts';
import { PICTURE } from '#tests/support/picture.ts';

const campus = await startCampus();
const student = await addUser(campus);
const plain = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });
const jpeg = await plain(400, 300).jpeg().toBuffer();
const scanAt = jpeg.indexOf(Buffer.from([0xff, 0xda]));
const strayBytes = Buffer.concat([
  jpeg.subarray(0, scanAt),
  Buffer.from([1, 2, 3]),
  jpeg.subarray(scanAt),
]);
const drawing = (side) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`);

test.each([
  ['a phone’s 50 megapixels', () => plain(8160, 6144).jpeg().toBuffer(), [1920, 1446]],
  ['a JPEG that draws a warning', () => strayBytes, [400, 300]],
  ['a GIF', () => plain(30, 20).gif().toBuffer(), [30, 20]],
  ['a small drawing', () => PICTURE, [1024, 512]],
  ['a large drawing', () => drawing(8000), [1920, 1920]],
])('%s is kept', async (_, make, size) => {
  const { fileId } = await student.upload('Image', 'picture', await make());
  const stored = await campus.visitor.fetch(`/files/${fileId}`);
  const { width, height } = await sharp(await stored.arrayBuffer()).metadata();
  expect([width, height]).toEqual(size);
});

test.each([
  ['IMAGE_IS_HEIC', () => Buffer.from('\0\0\0\x18ftypmif1\0\0\0\0mif1heic'), /HEIC.*JPEG/],
  ['IMAGE_DAMAGED', () => jpeg.subarray(0, scanAt + 40), /JPEG image is damaged/],
  ['IMAGE_DAMAGED', () => PICTURE.subarray(0, -3), /SVG image is damaged/],
  [
    'IMAGE_TOO_LARGE',
    () => plain(8000, 8000).png({ compressionLevel: 1 }).toBuffer(),
    /50 megapixels/,
  ],
])('%s says what is wrong', async (code, make, message) => {
  await expect(student.upload('Image', 'picture', await make())).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});
