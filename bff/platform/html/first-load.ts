import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type DocumentNode, execute, type GraphQLSchema, parse } from 'graphql';
import {
  FIRST_LOAD_FILE,
  type FirstLoadPlan,
  type ScreenNeeds,
  SERVED_ANSWER,
  type ServedAnswer,
} from '#domain/platform/first-load.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import { Markup, markup } from '#domain/platform/markup.ts';
import type { BffConfig } from '../config.ts';
import { persistedQueries } from '../http/persisted-queries.ts';
import { type HeadPart, languageOf, type Visit } from './visit.ts';

/** The element is data, which never runs. Without a `<`, nothing in it can end it early. */
function answerElement(answer: ServedAnswer): Markup {
  const json = new Markup(JSON.stringify(answer).replaceAll('<', String.raw`\u003c`));
  return markup`<script type="application/json" class="${SERVED_ANSWER}">${json}</script>`;
}

const isFiltered = ({ searchNames }: ScreenNeeds, { search }: Visit): boolean =>
  searchNames.some((name) => search.has(name));

/** Saves a page's first load two round trips: its files are named up front, and its data comes along. */
export function firstLoadParts(
  schema: GraphQLSchema,
  { webDir, persistedQueriesFile }: BffConfig,
): HeadPart[] {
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

  async function hints(visit: Visit): Promise<Markup> {
    const { screen } = screenAt(visit);
    const scripts = screen
      ? [...screen.scripts, ...(isFiltered(screen, visit) ? [] : screen.partScripts)]
      : [];
    // Romanian is the fallback, which the client loads beside English.
    const texts = [...new Set([languageOf(visit), 'ro'])].flatMap((language) =>
      [...plan.shell.namespaces, ...(screen?.namespaces ?? [])].map(
        (namespace) => `/locales/${language}/${namespace}.json`,
      ),
    );
    return markup`${[
      scripts.map((href) => markup`<link rel="modulepreload" crossorigin href="${href}">`),
      texts.map((href) => markup`<link rel="preload" as="fetch" crossorigin href="${href}">`),
      markup`<link rel="preload" as="font" type="font/woff2" crossorigin href="${plan.font}">`,
    ]}`;
  }

  async function answerTo(
    { query }: ScreenNeeds,
    { ctx }: Visit,
    id?: string,
  ): Promise<Markup | null> {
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
    return data && !errors ? answerElement({ id: query.id, variables, data }) : null;
  }

  async function answers(visit: Visit): Promise<Markup | null> {
    const { screen, id } = screenAt(visit);
    if (!screen) return null;
    const asked = isFiltered(screen, visit) ? [plan.shell] : [plan.shell, screen];
    return markup`${await Promise.all(asked.map((needs) => answerTo(needs, visit, id)))}`;
  }

  return [hints, answers];
}
