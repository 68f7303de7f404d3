// Two ways to work the same controls, so that one test's steps serve for both.
import { choose, field, fill, firstDatePart, typeDate } from './controls.ts';

export const mouse = {
  press: (control) => control.click(),
  check: (control) => control.check(),
  fill,
  choose,
  typeDate,
};

const MOST_PRESSES = 120;

/** Presses Tab or Shift+Tab until the control has the focus, and fails if it never does. */
async function tabTo(control) {
  await control.waitFor();
  // A locator would search the page again at each press.
  const element = await control.elementHandle();
  for (let presses = 0; presses < MOST_PRESSES; presses += 1) {
    const key = await element.evaluate((target) => {
      if (target === document.activeElement) return null;
      const position = document.activeElement.compareDocumentPosition(target);
      return position & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
    });
    if (key === null) return control.page().keyboard;
    await control.page().keyboard.press(key);
  }
  throw new Error(`The keyboard cannot reach ${control}`);
}

const isCurrent = (item) =>
  item === document.activeElement ||
  item.id === document.activeElement.getAttribute('aria-activedescendant');

async function arrowTo(item) {
  await item.waitFor();
  const keys = item.page().keyboard;
  for (let presses = 0; presses < MOST_PRESSES; presses += 1) {
    if (await item.evaluate(isCurrent)) return keys.press('Enter');
    await keys.press('ArrowDown');
  }
  throw new Error(`The arrow keys cannot reach ${item}`);
}

async function overtype(control, text) {
  const keys = await tabTo(control);
  await keys.press('ControlOrMeta+a');
  await keys.insertText(text);
}

export const keyboard = {
  async press(control) {
    if ((await control.getAttribute('role')) === 'menuitem') return arrowTo(control);
    return (await tabTo(control)).press('Enter');
  },
  check: async (control) => (await tabTo(control)).press('Space'),
  async fill(scope, values) {
    for (const [label, value] of Object.entries(values)) await overtype(field(scope, label), value);
  },
  async choose(page, label, option) {
    const box = page.getByRole('combobox', { name: label });
    if (await box.getAttribute('aria-autocomplete')) await overtype(box, option);
    else await (await tabTo(box)).press('ArrowDown');
    await arrowTo(page.getByRole('option', { name: option, exact: true }));
  },
  async typeDate(page, label, date) {
    const keys = await tabTo(firstDatePart(page, label));
    await keys.type(date.split('-').toReversed().join(''));
  },
};
