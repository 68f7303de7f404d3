import type { Location } from 'react-router';

type Keyed = { scrollKey?: string } | null | undefined;

/** What the router saves a page's scroll under. Any entry that it did not make has the key "default". */
export function scrollKeyOf({ state, key, pathname, search }: Location<Keyed>): string {
  return state?.scrollKey ?? (key === 'default' ? pathname + search : key);
}

/**
 * Leaves the router nothing to restore on a new visit, or to someone who is already reading a
 * prerendered page. Call it before the router is made, which takes `usr` for the location's state.
 */
export function keyFirstScroll(root: HTMLElement): void {
  const entry = history.state as { usr?: Keyed } | null;
  const isBeingRead = root.offsetHeight > 0;
  if (entry && !isBeingRead) return;
  history.replaceState({ ...entry, usr: { ...entry?.usr, scrollKey: `${Date.now()}` } }, '');
}
