import { readdirSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';

/** Looks up the client's own texts, as `t('namespace:key')`, so that one test runs in both languages. */
export function textsIn(language) {
  const directory = `web/public/locales/${language}`;
  const namespaces = readdirSync(directory).map((file) => [
    file.replace('.json', ''),
    JSON.parse(readFileSync(`${directory}/${file}`, 'utf8')),
  ]);
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    defaultNS: 'common',
    resources: { [language]: Object.fromEntries(namespaces) },
    interpolation: { escapeValue: false },
    parseMissingKeyHandler: (key) => {
      throw new Error(`No text for ${key}`);
    },
  });
  return i18n.t;
}
