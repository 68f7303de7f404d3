import { localStore } from '../storage.ts';

const KEY = 'langIsUnsent';

/** Whether a visitor has chosen a language that no account has been told of yet. */
export const unsentLanguage = {
  exists: (): boolean => localStore.getItem(KEY) !== null,
  note: (): void => localStore.setItem(KEY, 'true'),
  forget: (): void => localStore.removeItem(KEY),
};
