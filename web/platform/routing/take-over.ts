import type { DataRouter } from 'react-router';
import { PRERENDERED } from '#common/first-load.ts';

/**
 * Resolves when the first screen can be drawn. Drawing sooner would blank a prerendered page.
 * No subscriber may be left by then, or the router's provider misses the scroll to restore.
 */
export function firstScreenLoaded(router: DataRouter): Promise<void> {
  if (router.state.initialized) return Promise.resolve();
  let stop: () => void;
  return new Promise<void>((resolve) => {
    stop = router.subscribe(({ initialized }) => initialized && resolve());
  }).then(() => stop());
}

/** The client's element for a prerendered link, or for a link's target. */
function twinOf(element: Element | null): HTMLElement | null | undefined {
  if (!(element instanceof HTMLAnchorElement)) return document.getElementById(element?.id ?? '');
  return Array.from(document.links).find(
    ({ href, textContent }) => href === element.href && textContent === element.textContent,
  );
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
    twinOf(focused)?.focus({ preventScroll: true });
  });
  observer.observe(root, { childList: true });
}
