import { button, field, firstDatePart, openPanel } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { filesWithBareFields, formsWithLongTextOrDates } from './support/form-sources.ts';
import { FORMS } from './support/forms.ts';
import { visit } from './support/router.ts';

const TEXT = 'Typed with care';
const START = '/terms';

const warning = (page) => page.getByRole('dialog', { name: 'Leave without saving?' });
const goBack = (page) => page.evaluate(() => history.back());
const holdsTheTab = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

/** A form that has only a date has no box, but a part of that date. */
const valueOf = (box) => box.evaluate((element) => element.value ?? element.textContent);

async function checkHalfTyped(page, form, { dates = [], times = [] }) {
  await expect(form.getByRole('spinbutton', { name: 'Day' })).toHaveCount(dates.length);
  await expect(form.locator('input[type=time]')).toHaveCount(times.length);
  if (dates.length + times.length === 0) return;

  for (const label of dates) {
    await firstDatePart(form, label).click();
    await page.keyboard.type('1503');
    await page.keyboard.press('Delete');
  }
  for (const label of times) {
    await field(form, label).pressSequentially('09');
    await page.keyboard.press('Delete');
  }
  const commands = [];
  page.on('request', (sent) => sent.headers()['idempotency-key'] && commands.push(sent.postData()));
  await form.locator('button[type=submit]').click();
  for (const label of [...dates, ...times])
    await expect(form.getByText(`${String(label)} is incomplete or does not exist`)).toBeVisible();
  expect(commands).toEqual([]);
}

async function checkWarning(page, box, isDialog) {
  const [address, typed] = [page.url(), await valueOf(box)];
  const leaving = isDialog
    ? [() => box.press('Escape'), () => button(page.getByRole('dialog'), 'Cancel').click()]
    : [() => page.getByRole('banner').getByRole('link').first().click()];
  for (const leave of [...leaving, () => goBack(page)]) {
    await leave();
    await button(warning(page), 'Keep editing').click();
    await expect(warning(page)).toHaveCount(0);
    await expect(page).toHaveURL(address);
    expect(await valueOf(box)).toBe(typed);
  }
  await goBack(page);
  await button(warning(page), 'Leave').click();
  await expect(page).toHaveURL(START);
}

async function checkKept(page, box, address) {
  await visit(page, START);
  await visit(page, address);
  await expect(box).toHaveText(TEXT);
  await expect(page.getByText('This is what you had typed and not yet sent.')).toBeVisible();
}

test('every form with long text or a date has a row, and uses the shared fields', () => {
  const listed = FORMS.map(({ file }) => file);
  const found = formsWithLongTextOrDates();
  expect(found).toEqual(expect.arrayContaining(['ActivityCreatePage', 'CreateKeyDialog']));
  expect(found.filter((file) => !listed.includes(file))).toEqual([]);
  expect(filesWithBareFields()).toEqual([]);
});

for (const { file, at, role = 'Admin', ticks, panel, opens, isKept, ...fields } of FORMS) {
  test(`${file} keeps and checks what is typed${opens ? ` under “${opens}”` : ''}`, async ({
    open,
    request,
  }) => {
    const address = typeof at === 'string' ? at : await at(request);
    const page = await open({ role });
    await page.goto(START);
    await visit(page, address);
    const main = page.getByRole('main');
    if (ticks) await main.getByRole('checkbox', { name: ticks }).first().check();
    else expect(await holdsTheTab(page)).toBe(false);
    if (opens)
      await button(panel ? await openPanel(page, panel) : main, opens)
        .first()
        .click();

    const form = page.locator(opens ? '[role=dialog] form' : 'main form').first();
    const long = form.locator('textarea[name], [contenteditable=true]');
    await form.waitFor();
    await expect(form.locator('[aria-busy=true]')).toHaveCount(0);
    const boxes = (await long.count()) > 0 ? long : form.locator('input[name]:not([aria-hidden])');
    const hasBox = (await boxes.count()) > 0;
    const box = hasBox ? boxes.first() : firstDatePart(form, fields.dates[0]);
    if (hasBox) await box.fill(TEXT);
    await checkHalfTyped(page, form, fields);
    await expect.poll(() => holdsTheTab(page)).toBe(true);

    if (isKept) return checkKept(page, box, address);
    await checkWarning(page, box, opens !== undefined);
    await expect.poll(() => holdsTheTab(page)).toBe(false);
  });
}
