// Finds things as a user does: by role and by name. `scope` is a page or a part of one.

/** A required field's name ends in an asterisk. */
const named = (label) => new RegExp(`^${label.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}(\\s*\\*)?$`);

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const heading = (scope, name) => scope.getByRole('heading', { name, exact: true });
export const field = (scope, label) => scope.getByLabel(named(label));
/** Not the agenda's reminders, which repeat the titles of the list below them. */
export const row = (scope, text) =>
  scope
    .getByRole('main')
    .getByRole('listitem')
    .or(scope.getByRole('main').getByRole('row'))
    .and(scope.locator(':not([aria-label="Up next for you"] *)'))
    .filter({ hasText: text });

/** Not by role, which an open dialog hides from everything behind it. */
export const toast = (page, content) =>
  page.locator('li[data-state=open]').filter({ has: page.getByText(content, { exact: true }) });

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

export const firstDatePart = (page, label) =>
  page
    .getByRole('group', { name: named(label) })
    .getByRole('spinbutton')
    .first();

/** Types a date given as `2027-03-15`, day first. */
export async function typeDate(page, label, date) {
  await firstDatePart(page, label).click();
  await page.keyboard.type(date.split('-').toReversed().join(''));
}

/** Picks someone from the directory. An option also names their institution. */
export async function choosePerson(page, label, fullName) {
  await page.getByRole('combobox', { name: label }).fill(fullName);
  await page.getByRole('option', { name: fullName }).click();
}

export const picker = (page, name) => page.getByRole('combobox', { name, exact: true });

/** Opens the side panel of a table's row. */
export async function openPanel(page, text) {
  await row(page, text)
    .getByRole('button', { name: /^Details/ })
    .click();
  return page.getByRole('dialog').first();
}

/** Chooses from the menu of a community's page. */
export async function fromMenu(page, name) {
  await page
    .getByRole('main')
    .getByRole('button', { name: /^(Manage|More)$/ })
    .click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}
