import { createHash } from 'node:crypto';

/** One request may hold several mutations. They run in order, and each gets a key by its place. */
export function commandKeys(key: string | undefined): () => string | undefined {
  let place = 0;
  return () => {
    place += 1;
    if (!key || place === 1) return key;
    return `${createHash('sha256').update(key).digest('base64url')} ${place}`;
  };
}
