type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

function inMemory(): Store {
  const values = new Map<string, string>();
  return {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void values.set(key, value),
    removeItem: (key) => void values.delete(key),
  };
}

/** A browser that blocks cookies throws at the mention of its storage. Values then last until the page is left. */
function open(name: 'localStorage' | 'sessionStorage'): Store {
  try {
    return window[name] ?? inMemory();
  } catch {
    return inMemory();
  }
}

export const localStore = open('localStorage');
export const sessionStore = open('sessionStorage');
