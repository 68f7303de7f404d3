import { readdirSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';

function namespacesIn(language) {
  const directory = `web/public/locales/${language}`;
  return readdirSync(directory).map((file) => [
    file.replace('.json', ''),
    JSON.parse(readFileSync(`${directory}/${file}`, 'utf8')),
  ]);
}

const keysOf = (texts, prefix = '') =>
  Object.entries(texts).flatMap(([name, text]) =>
    typeof text === 'string'
      ? [prefix + name.replace(/_(one|other)$/, '')]
      : keysOf(text, `${prefix}${name}.`),
  );

/** What a page shows in place of a text that has not been loaded, leaving out keys that are plain words. */
export function textKeys() {
  const keys = namespacesIn('en').flatMap(([, texts]) => keysOf(texts));
  return new Set(keys.filter((key) => /[._]|[a-z][A-Z]/.test(key)));
}

/** Looks up the client's own texts, as `t('namespace:key')`, so that one test runs in both languages. */
export function textsIn(language) {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    defaultNS: 'common',
    resources: { [language]: Object.fromEntries(namespacesIn(language)) },
    interpolation: { escapeValue: false },
    parseMissingKeyHandler: (key) => {
      throw new Error(`No text for ${key}`);
    },
  });
  return (key, values) => String(i18n.t(key, values));
}
