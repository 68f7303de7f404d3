import { readFileSync } from 'node:fs';
import { UI_LANGUAGES, type UiLanguage } from '#domain/platform/vocabulary.ts';

function textsOf(language: UiLanguage, namespace: string): Record<string, unknown> {
  return JSON.parse(
    readFileSync(`web/public/locales/${language}/${namespace}.json`, 'utf8'),
  ) as Record<string, unknown>;
}

/** The client's labels that the API needs too, for the tables that it reads and writes. */
export function labelsForApi(): object {
  return Object.fromEntries(
    UI_LANGUAGES.map((language) => [
      language,
      {
        ...textsOf(language, 'vocabulary'),
        activityField: textsOf(language, 'activities').fields,
        enrollmentState: textsOf(language, 'enrollments').state,
      },
    ]),
  );
}
