import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type DocumentNode, execute, type GraphQLSchema, parse } from 'graphql';
import {
  FIRST_LOAD_FILE,
  type FirstLoadPlan,
  type ScreenNeeds,
  type ServedAnswer,
} from '#domain/platform/first-load.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import { type Markup, markup } from '#domain/platform/markup.ts';
import { persistedQueries } from '../http/persisted-queries.ts';
import type { Parts } from '../parts.ts';
import type { PageContent } from './template.ts';
import { languageOf, type Visit } from './visit.ts';

const isFiltered = ({ searchNames }: ScreenNeeds, { search }: Visit): boolean =>
  searchNames.some((name) => search.has(name));

/** What saves a page's first load its round trips: its files, its data, and the page already drawn. */
export interface FirstLoad {
  starter: string;
  font: Markup;
  hintsFor(visit: Visit): Markup;
  answersFor(visit: Visit): Promise<ServedAnswer[]>;
  prerender(visit: Visit, answers: ServedAnswer[]): Promise<PageContent['prerendered']>;
}

export function readFirstLoad(schema: GraphQLSchema, { config, prerenderer }: Parts): FirstLoad {
  const { webDir, persistedQueriesFile } = config;
  const plan = JSON.parse(readFileSync(join(webDir, FIRST_LOAD_FILE), 'utf8')) as FirstLoadPlan;
  const screens = new Map(Object.entries(plan.screens));
  const textOf = persistedQueries(persistedQueriesFile);
  const documents = new Map<string, DocumentNode>();

  function screenAt({ path }: Visit): { screen?: ScreenNeeds; id?: string } {
    const id = path.slice(path.lastIndexOf('/') + 1);
    return kindOfId(id)
      ? { screen: screens.get(path.replace(id, ':id')), id }
      : { screen: screens.get(path) };
  }

  function hintsFor(visit: Visit): Markup {
    const { screen } = screenAt(visit);
    const parts = screen && !isFiltered(screen, visit) ? screen.partScripts : [];
    const scripts = [...plan.shell.scripts, ...(screen?.scripts ?? []), ...parts];
    // Romanian is the fallback, which the client loads beside English.
    const texts = [...new Set([languageOf(visit), 'ro'])].flatMap((language) =>
      [...plan.shell.namespaces, ...(screen?.namespaces ?? [])].map(
        (namespace) => `/locales/${language}/${namespace}.json`,
      ),
    );
    return markup`${[
      scripts.map((href) => markup`<link rel="modulepreload" crossorigin href="${href}">`),
      texts.map((href) => markup`<link rel="preload" as="fetch" crossorigin href="${href}">`),
    ]}`;
  }

  async function answerTo(
    { query }: ScreenNeeds,
    { ctx }: Visit,
    id?: string,
  ): Promise<ServedAnswer | null> {
    const text = query && textOf(query.id);
    if (!text) return null;
    const document = documents.get(query.id) ?? parse(text);
    documents.set(query.id, document);
    const variables = Object.fromEntries(
      Object.entries(query.variables).map(([name, value]) => [name, value === ':id' ? id : value]),
    );
    const { data, errors } = await execute({
      schema,
      document,
      variableValues: variables,
      contextValue: ctx,
    });
    // After any error the client asks for itself, and so gets its retries and its error screen.
    return data && !errors ? { id: query.id, variables, data } : null;
  }

  async function answersFor(visit: Visit): Promise<ServedAnswer[]> {
    const { screen, id } = screenAt(visit);
    if (!screen) return [];
    const asked = isFiltered(screen, visit) ? [plan.shell] : [plan.shell, screen];
    const answers = await Promise.all(asked.map((needs) => answerTo(needs, visit, id)));
    return answers.filter((answer) => answer !== null);
  }

  const prerender: FirstLoad['prerender'] = async (visit, answers) => {
    const { screen, id } = screenAt(visit);
    // It takes both the shell's answer and the screen's.
    if (!screen?.isPrerendered || answers.length < 2) return null;
    const language = languageOf(visit);
    const page = await prerenderer.render({ path: visit.path, language, answers });
    // An item's title is left to its link preview, which knows when not to give one.
    return page && { ...page, language, title: id ? undefined : page.title };
  };

  const font = markup`<link rel="preload" as="font" type="font/woff2" crossorigin href="${plan.font}">`;
  return { starter: plan.starter, font, hintsFor, answersFor, prerender };
}
