const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'input'];

/** Browsers also report a move when a page appears under a pointer that is at rest. */
const isAtRest = ({ type, movementX, movementY }: Event & Partial<PointerEvent>): boolean =>
  type === 'pointermove' && !movementX && !movementY;

/** The moment to fetch code that no page needs in order to be shown, but a click soon may. */
export const firstInput = new Promise<void>((resolve) => {
  if (import.meta.env.SSR) return;
  const listener = (event: Event): void => (isAtRest(event) ? undefined : resolve());
  for (const name of SIGNS_OF_LIFE)
    window.addEventListener(name, listener, { capture: true, passive: true });
});
