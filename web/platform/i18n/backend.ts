import type { BackendModule, ResourceKey } from 'i18next';

/** i18next's own HTTP backend would add 2 kB to every page, for browsers without `fetch`. */
export const backend: BackendModule = {
  type: 'backend',
  init() {},
  read(language, namespace, done) {
    // With an error, `true` has i18next try again.
    fetch(`/locales/${language}/${namespace}.json`)
      .then(async (answer) =>
        answer.ok
          ? done(null, (await answer.json()) as ResourceKey)
          : done(`${answer.url} answered ${answer.status}`, answer.status >= 500),
      )
      .catch((error: Error) => done(error, true));
  },
  create(languages, namespace, key, fallback) {
    for (const language of languages) {
      fetch(`/locales/add/${language}/${namespace}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ [key]: fallback }),
      }).catch(console.warn);
    }
  },
};
