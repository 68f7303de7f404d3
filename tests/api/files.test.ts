import sharp from 'sharp';
import { expect, test } from 'vitest';
import { HOUR } from '#domain/platform/time.ts';
import { apply, publishActivity } from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { zipOf } from '#tests/support/zip.ts';

const campus = await startCampus();
const student = await addUser(campus);
const activity = await publishActivity(await addStaff(campus));
const download = (url) => campus.visitor.fetch(url.replace(PUBLIC_URL, ''));
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

test('two ZIPs of one name each come back with that name and their own bytes', async () => {
  for (const zip of [zipOf('one'), zipOf('two')]) {
    const applicant = await addUser(campus);
    const { fileId } = await applicant.upload('ApplicationArchive', 'Lucrări.zip', zip);
    const response = await download((await apply(applicant, activity, { fileId })).file.url);
    expect(response.headers.get('content-disposition')).toContain(
      "filename*=UTF-8''Lucr%C4%83ri.zip",
    );
    expect(await bytesOf(response)).toEqual(zip);
  }
});

test('a private file needs its signed address, which expires, and only its uploader attaches it', async () => {
  const { fileId, url } = await student.upload('ApplicationArchive', 'cv.zip', zipOf('cv'));
  await expect(apply(await addUser(campus), activity, { fileId })).rejects.toMatchObject({
    details: [{ code: 'NOT_FOUND', field: 'fileId' }],
  });
  expect((await download(`/files/${fileId}`)).status).toBe(404);
  expect((await download(url.replace('expires=1', 'expires=2'))).status).toBe(404);
  campus.clock.advance(HOUR);
  expect((await download(url)).status).toBe(404);
});

test.each([
  ['ApplicationArchive', Buffer.from('PK, but no archive'), 415, 'Only ZIP files are allowed'],
  ['ApplicationArchive', Buffer.alloc(0), 415, 'Only ZIP files are allowed'],
  [
    'ApplicationArchive',
    Buffer.alloc(10 * 1024 * 1024 + 1),
    413,
    'File size must be 10 MB or less',
  ],
  ['Image', zipOf('no image'), 415, 'Only PNG, JPEG, WebP, GIF, SVG files are allowed'],
])('bad upload %# is refused', async (purpose, bytes, status, message) => {
  await expect(student.upload(purpose, 'file', bytes)).rejects.toMatchObject({
    status,
    details: [{ message }],
  });
});

test('a visitor cannot upload', async () => {
  await expect(
    campus.visitor.upload('ApplicationArchive', 'a.zip', zipOf('a')),
  ).rejects.toMatchObject({ status: 401 });
});

test('an image is turned upright, loses its metadata, and is public', async () => {
  const sideways = await sharp({
    create: { width: 40, height: 20, channels: 3, background: 'red' },
  })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const { fileId } = await student.upload('Image', 'photo.jpg', sideways);
  const { format, width, height, exif } = await sharp(
    await bytesOf(await download(`/files/${fileId}`)),
  ).metadata();
  expect({ format, width, height, exif }).toEqual({
    format: 'webp',
    width: 20,
    height: 40,
    exif: undefined,
  });
});

test('one person’s uploads are limited by the hour', async () => {
  const person = await addUser(campus);
  const upload = () => person.upload('Table', 'table.csv', 'a');
  for (let count = 0; count < 200; count++) await upload();
  await expect(upload()).rejects.toMatchObject({ code: 'RATE_LIMITED' });
});
