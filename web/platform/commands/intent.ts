/** One thing that the user means to do. Every attempt at it has the same key, so it happens once. */
export interface Intent {
  key: () => string;
  /** Begins the next one. */
  renew: () => void;
}

/** Not `randomUUID`, which a site without TLS lacks. */
const randomKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export function createIntent(key?: string): Intent {
  return {
    key: () => (key ??= randomKey()),
    renew: () => (key = undefined),
  };
}
