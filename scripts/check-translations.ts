import { ERRORS } from '#domain/platform/errors.ts';
import { UI_LANGUAGES, type UiLanguage } from '#domain/platform/languages.ts';
// Fails when a text exists in one language only. The type checker finds keys that English lacks.
import { CATALOGUES, readCatalogue } from './generate/catalogues.ts';

const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;

function flatten(value: unknown, key: string): [string, string][] {
  if (typeof value === 'string') return [[key, value]];
  return Object.entries(value as object).flatMap(([name, inner]) =>
    flatten(inner, `${key}.${name}`),
  );
}

function textsOf(language: UiLanguage): Map<string, string> {
  return new Map(
    Object.entries(CATALOGUES).flatMap(([name, directory]) =>
      flatten(readCatalogue(directory, language), name),
    ),
  );
}

/** A plural needs each of the language's forms: two in English and three in Romanian. */
function formsOf(key: string, language: UiLanguage): string[] {
  if (!PLURAL_SUFFIX.test(key)) return [key];
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  return pluralCategories.map((category) => key.replace(PLURAL_SUFFIX, `_${category}`));
}

const placeholdersOf = (text = ''): string =>
  [...new Set(text.match(/(?<=\{\{)\w+/g))].toSorted().join();

const texts = new Map(UI_LANGUAGES.map((language) => [language, textsOf(language)]));
const keys = [
  ...Object.keys(ERRORS).map((code) => `client.errors.${code}`),
  ...[...texts.values()].flatMap((each) => [...each.keys()]),
];
const faults = new Set<string>();

for (const [language, own] of texts) {
  for (const key of keys.flatMap((each) => formsOf(each, language))) {
    const text = own.get(key);
    const english = texts.get('en')?.get(key);
    if (!text) faults.add(`${language}: ${key} is missing`);
    else if (english && placeholdersOf(text) !== placeholdersOf(english))
      faults.add(`${language}: ${key} has other placeholders than in English`);
    else if (language === 'ro' && /[şţŞŢ]/.test(text))
      faults.add(`ro: ${key} has a cedilla where ș or ț takes a comma`);
  }
}

if (faults.size > 0) {
  console.error([...faults].join('\n'));
  process.exit(1);
}
