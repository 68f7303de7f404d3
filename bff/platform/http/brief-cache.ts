import { LRUCache } from 'lru-cache';
import { MEGABYTE } from '#domain/platform/limits.ts';
import { after, type Instant } from '#domain/platform/time.ts';
import type { Services } from '../services.ts';

const MOST_CHARACTERS = 8 * MEGABYTE;

/** A text for any visitor. One that lacks a part is sent, and not kept. */
export interface SharedText {
  text: string;
  isWhole: boolean;
}

export type BriefCache = (key: string, make: () => Promise<SharedText>) => Promise<SharedText>;

/** Lets the visitors of a few seconds share one answer. Those who come while it is being made wait for it. */
export function createBriefCache({
  config,
  clock,
}: Pick<Services, 'config' | 'clock'>): BriefCache {
  const entries = new LRUCache<string, { until: Instant; made: Promise<SharedText> }>({
    max: 1_000,
    maxSize: MOST_CHARACTERS,
  });

  return async (key, make) => {
    const now = clock.now();
    const kept = entries.get(key);
    if (kept && now < kept.until) return kept.made;

    // Counted from before the read, so that this is also the most by which it can be out of date.
    const entry = { until: after(now, 1_000 * config.publicCacheSeconds), made: make() };
    entries.set(key, entry, { size: key.length });
    const shared = await entry.made.catch(() => null);
    if (entries.peek(key) === entry) {
      entries.delete(key);
      if (shared?.isWhole) entries.set(key, entry, { size: key.length + shared.text.length });
    }
    return entry.made;
  };
}
