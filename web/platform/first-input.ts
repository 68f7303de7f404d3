const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'input'];

/** The moment to fetch code that no page needs in order to be shown, but a click soon may. */
export const firstInput = new Promise<unknown>((resolve) => {
  for (const name of SIGNS_OF_LIFE)
    window.addEventListener(name, resolve, { once: true, capture: true, passive: true });
});
