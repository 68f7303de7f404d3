import i18next from 'i18next';

export const RECOVERED = 'textsRecovered';

/** The files that could not be fetched, by language and namespace. */
const failed = new Map<string, [language: string, namespace: string]>();
const listeners = new Set<() => void>();
let isLacking = false;

function publish(next: boolean): void {
  isLacking = next;
  for (const listener of listeners) listener();
}

export function noteFailure(language: string, namespace: string): void {
  failed.set(`${language} ${namespace}`, [language, namespace]);
}

/** A file that failed matters only once a text is asked for, and not for a preload. */
export function inPlaceOfMissingText(key: string): string {
  if (failed.size === 0) return key;
  // It is called while a component is drawn.
  if (!isLacking) queueMicrotask(() => publish(true));
  return '';
}

export async function retryFailedTexts(): Promise<void> {
  if (failed.size === 0) return;
  const files = [...failed.values()];
  failed.clear();
  await Promise.all(files.map(([language, name]) => i18next.reloadResources(language, name)));
  publish(false);
  i18next.emit(RECOVERED);
}

export const lackingTexts = {
  isLacking: (): boolean => isLacking,
  subscribe(this: void, listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};
