import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { actAs, addActivity, addApplicant, endingToday, signUp } from './support/arrange.ts';
import { findChromium } from './support/chromium.ts';
import { button, choosePerson, field, link, row, toast } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const PHONE = { viewport: { width: 360, height: 740 } };
const [WIDTH, HEIGHT] = [640, 480];
// Chromium reads it each time that a page starts the camera.
const FILM = join(tmpdir(), `campus-camera-${process.pid}.y4m`);

/** A Chromium with a fake camera, whose user gives this answer when a page asks for it. */
const withCamera = (answer) => ({
  executablePath: findChromium(),
  args: [
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${FILM}`,
    `--use-fake-ui-for-media-stream=${answer}`,
  ],
});

test.use({ launchOptions: withCamera('allow') });
test.afterAll(() => rmSync(FILM, { force: true }));

/** Holds someone's ticket, as their own screen shows it, a little askew before the camera. */
async function holdUp(holder, { id }) {
  await holder.goto(`/activities/${id}`);
  await link(holder, 'Ticket and check-in').click();
  const shown = await holder.getByRole('img', { name: /QR code/ }).screenshot();
  const askew = await sharp(shown).rotate(7, { background: '#999' }).toBuffer();
  const light = await sharp(askew)
    .resize(WIDTH, HEIGHT, { fit: 'contain', background: '#999' })
    .removeAlpha()
    .greyscale()
    .raw()
    .toBuffer();
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`);
  writeFileSync(FILM, Buffer.concat([header, light, Buffer.alloc(light.length / 2, 128)]));
}

test('a talk’s door reads tickets through the camera, finds names without one, and proposes who participated', async ({
  open,
  playwright,
  request,
}) => {
  const today = { ...endingToday(), participationMode: 'Hybrid', location: 'Aula' };
  const [talk, other] = [await addActivity(request, today), await addActivity(request, today)];
  const [ana, bob, cleo] = [
    await addApplicant(request, talk, 'Ana'),
    await addApplicant(request, talk, 'Bob'),
    await addApplicant(request, talk, 'Cleo'),
  ];
  const [helper, walkIn] = [await signUp(request, 'Hana'), await signUp(request, 'Walt')];
  const anaActs = await actAs(request, ana);
  await anaActs('enrollmentApply', { activityId: other.id, reason: 'Also.', acceptedTerms: true });
  const desk = await open({ role: 'ActivityCoordinator' });
  const door = await open({ ...helper, ...PHONE });
  const verdictOf = (page) => page.getByRole('main').getByRole('status');

  await test.step('the organiser names a helper, who scans', async () => {
    await desk.goto(`/dashboard/activities/${talk.id}/attendance`);
    await button(desk, 'Door helpers').click();
    await choosePerson(desk, 'Door helpers', helper.fullName);
    await button(desk, 'Save').click();
    await expect(desk.getByRole('dialog')).toBeHidden();

    const phone = await open({ ...ana, ...PHONE });
    await holdUp(phone, talk);
    const response = await door.goto(`/activities/${talk.id}`);
    expect(response.headers()['content-security-policy']).toContain("script-src 'self';");
    await link(door, 'Open the door').click();
    await button(door, 'Scan tickets').click();
    await expect(verdictOf(door)).toContainText(`Checked in${ana.fullName}`);
    await expect(door.getByText('1 of 3 in')).toBeVisible();
    for (const [activity, verdict] of [
      [talk, /Already in at \d\d:\d\d/],
      [other, 'Not for this activity'],
    ]) {
      await button(door, 'Stop the camera').click();
      await holdUp(phone, activity);
      await button(door, 'Scan tickets').click();
      await expect(verdictOf(door)).toContainText(verdict);
    }
    await button(door, 'Stop the camera').click();
  });

  await test.step('a denied camera leaves the names', async () => {
    const wary = await playwright.chromium.launch(withCamera('deny'));
    const page = await wary.newPage({ storageState: await door.context().storageState() });
    await page.goto(door.url());
    await button(page, 'Scan tickets').click();
    await expect(
      page.getByText('not allowed to use the camera. Find people by name'),
    ).toBeVisible();
    await expect(button(page, `Check in: ${bob.fullName}`)).toBeVisible();
    await wary.close();
  });

  await test.step('a second door finds a name, loses an answer and admits a walk-in', async () => {
    await link(desk, 'Open the door').click();
    await desk.getByRole('searchbox', { name: 'Find a name' }).fill('bob');
    await expect(desk.getByRole('heading', { name: ana.fullName })).toBeHidden();
    await desk.route('**/graphql', async (route) => {
      if (!route.request().headers()['idempotency-key']) return route.continue();
      await route.fetch();
      return route.abort();
    });
    await button(desk, `Check in: ${bob.fullName}`).click();
    await expect(button(desk, 'Try again')).toBeVisible();
    await desk.unrouteAll({ behavior: 'wait' });
    await button(desk, 'Try again').click();
    await expect(verdictOf(desk)).toContainText(`Checked in${bob.fullName}`);
    await button(desk, 'Undo').click();
    await expect(desk.getByText('1 of 3 in')).toBeVisible();

    await button(desk, 'Admit a walk-in').click();
    await choosePerson(desk, 'Person', walkIn.fullName);
    await button(desk, 'Admit').click();
    await expect(verdictOf(desk)).toContainText('has yet to confirm');
    await expect(door.getByText('2 of 4 in')).toBeVisible();
  });

  await test.step('someone online types the code, and the organiser confirms', async () => {
    const online = await open(cleo);
    await online.goto(`/myActivities/${talk.id}/ticket`);
    await button(desk, 'Show the check-in code').click();
    await field(online, 'Code').fill(await desk.getByText(/^\d{3} \d{3}$/).innerText());
    await button(online, 'Check in').click();
    await expect(toast(online, 'You are checked in.')).toBeVisible();

    await desk.goto(`/dashboard/activities/${talk.id}/attendance`);
    await expect(desk.getByText('2 participated, 1 absent')).toBeVisible();
    await desk.getByRole('checkbox', { name: cleo.fullName }).uncheck();
    await expect(desk.getByText('1 participated, 2 absent')).toBeVisible();
    await button(desk, 'Confirm participation').click();
    await button(desk.getByRole('dialog'), 'Confirm participation').click();
    await expect(desk.getByRole('row', { name: ana.fullName })).toContainText('Participated');
    await expect(desk.getByRole('row', { name: bob.fullName })).toContainText('Absent');
  });
});

test('a check-in whose answer was lost can be undone and made again', async ({ open, request }) => {
  const talk = await addActivity(request, endingToday());
  const { fullName } = await addApplicant(request, talk, 'Ana');
  const door = await open({ role: 'ActivityCoordinator' });
  await door.goto(`/door/${talk.id}`);
  await door.route('**/graphql', async (route) => {
    if (!route.request().headers()['idempotency-key']) return route.continue();
    await route.fetch();
    return route.abort();
  });
  await button(door, `Check in: ${fullName}`).click();
  await expect(button(door, 'Try again')).toBeVisible();
  await door.unrouteAll({ behavior: 'wait' });
  await button(door, `Undo: ${fullName}`).click();
  await expect(door.getByText('0 of 1 in')).toBeVisible();
  await button(door, `Check in: ${fullName}`).click();
  await expect(door.getByText('1 of 1 in')).toBeVisible();
});

test('a code on show stays with its meeting when the door moves on', async ({ open, request }) => {
  const today = endingToday();
  const course = await addActivity(request, today);
  const ana = await addApplicant(request, course, 'Ana');
  const organiser = await actAs(request, { role: 'ActivityCoordinator' });
  const add = (title, startTime) =>
    organiser('meetingAdd', {
      activityId: course.id,
      title,
      date: today.periodStartDate,
      startTime,
      endTime: '23:59',
      joinUrl: 'https://meet.example/room',
    });
  await add('Lecture', '00:00');
  const desk = await open({ role: 'ActivityCoordinator' });
  await desk.goto(`/door/${course.id}`);
  await button(desk, 'Show the check-in code').click();
  await add('Workshop', '00:01');
  await expect(desk.locator('main').getByText(/· Workshop/)).toBeAttached();
  await expect(desk.getByRole('dialog')).toContainText('Lecture');

  const online = await open(ana);
  await online.goto(`/myActivities/${course.id}/ticket`);
  await field(online, 'Code').fill(await desk.getByText(/^\d{3} \d{3}$/).innerText());
  await button(online, 'Check in').click();
  await expect(row(online, 'Lecture')).toContainText('In at');
});
