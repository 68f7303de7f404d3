import type { DataRouter } from 'react-router';
import { PRERENDERED } from '#domain/platform/first-load.ts';

/** Resolves when the first screen can be drawn. Drawing sooner would blank a prerendered page. */
export function firstScreenLoaded(router: DataRouter): Promise<void> {
  return new Promise((resolve) => {
    if (router.state.initialized) resolve();
    const stop = router.subscribe(({ initialized }) => initialized && (stop(), resolve()));
  });
}

/** When the client replaces a prerendered page, its reader keeps their scroll and their focus. */
export function keepReadersPlace(root: HTMLElement): void {
  if (!document.getElementById(PRERENDERED)) return;
  let [top, focused] = [scrollY, document.activeElement];
  const following = new AbortController();
  const { signal } = following;
  addEventListener('scroll', () => (top = scrollY), { signal });
  addEventListener('focusin', () => (focused = document.activeElement), { signal });

  const observer = new MutationObserver(() => {
    observer.disconnect();
    following.abort();
    if (top > 0) scrollTo(0, top);
    if (!(focused instanceof HTMLAnchorElement)) return;
    const { href, text } = focused;
    const twin = Array.from(document.links).find(
      (link) => link.href === href && link.textContent === text,
    );
    twin?.focus({ preventScroll: true });
  });
  observer.observe(root, { childList: true });
}
