import { storedTokens } from './tokens.ts';

/** What comes with the HTML is a visitor's. And Back may bring it out of the browser's cache, however old. */
export function isServedDataUsable(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return !storedTokens() && load?.type !== 'back_forward';
}
