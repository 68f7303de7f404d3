import { expect } from './fixtures.ts';

export const OVERLAYS = '.MuiModal-root';

/**
 * Opens in turn each dialog, menu and list of choices that a button of the screen announces, and
 * gives its name while it is open. One whose name is in `opened` has been seen on another screen.
 */
export async function* openedOverlays(page, opened) {
  const openers = page.locator(
    '#root [aria-haspopup]:visible:not(:disabled, [aria-disabled=true])',
  );
  // The buttons of a list's rows differ only by the row that they name after a colon.
  const names = await openers.evaluateAll((all) =>
    all.map(
      (each) =>
        (each.ariaLabel ?? each.ariaLabelledByElements?.[0]?.textContent ?? each.textContent).split(
          ':',
        )[0],
    ),
  );
  for (const [place, name] of names.entries()) {
    if (opened.has(name)) continue;
    opened.add(name);
    await openers.nth(place).click();
    const overlay = page.locator(OVERLAYS);
    await expect(
      overlay.locator('[role=dialog], [role=alertdialog], [role=menu], [role=listbox]').first(),
      name,
    ).toBeVisible();
    yield name;
    await page.keyboard.press('Escape');
    await expect(overlay, name).toHaveCount(0);
  }
}
