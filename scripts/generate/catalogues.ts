import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { inEachLanguage, type UiLanguage } from '#domain/platform/languages.ts';
import { writeIfChanged } from './files.ts';

export const CATALOGUES = { client: 'web/public/locales', server: 'api/locales' };

type Catalogue = Record<string, Record<string, unknown>>;

/** One language's texts, by namespace. */
export function readCatalogue(directory: string, language: UiLanguage): Catalogue {
  return Object.fromEntries(
    readdirSync(join(directory, language)).map((file) => [
      basename(file, '.json'),
      JSON.parse(readFileSync(join(directory, language, file), 'utf8')),
    ]),
  );
}

/** The client's labels that the API needs too, for its tables and for telling what has changed. */
function labelsIn(language: UiLanguage): object {
  const { vocabulary, activities, annualReport, badges, enrollments } = readCatalogue(
    CATALOGUES.client,
    language,
  );
  return {
    ...vocabulary,
    activityField: activities?.fields,
    badgeField: badges?.fields,
    enrollmentState: enrollments?.state,
    measure: annualReport?.measures,
    measureMeaning: annualReport?.meanings,
    dimension: annualReport?.dimensions,
    mobility: annualReport?.mobility,
    reportTerm: annualReport?.terms,
    reportNote: annualReport?.notes,
  };
}

/** Gathers every language into the two files that the API imports. */
export function compileCatalogues(): void {
  const texts = inEachLanguage((language) => readCatalogue(CATALOGUES.server, language));
  writeIfChanged('api/__generated__/texts.json', JSON.stringify(texts));
  writeIfChanged('api/__generated__/labels.json', JSON.stringify(inEachLanguage(labelsIn)));
}
