import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FormattedExecutionResult } from 'graphql';
import {
  FIRST_LOAD_FILE,
  type FirstLoadPlan,
  type ScreenNeeds,
  type ServedAnswer,
} from '#common/first-load.ts';
import { type Markup, markup } from '#common/markup.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import { FALLBACK_LANGUAGE } from '#domain/platform/languages.ts';
import type { GraphQLServer } from '../graphql/server.ts';
import type { Services } from '../services.ts';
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

export function readFirstLoad(
  graphql: GraphQLServer,
  { config, prerenderer }: Services,
): FirstLoad {
  const plan = JSON.parse(
    readFileSync(join(config.webDir, FIRST_LOAD_FILE), 'utf8'),
  ) as FirstLoadPlan;
  const screens = new Map(Object.entries(plan.screens));

  function screenAt({ path }: Visit): { screen?: ScreenNeeds; id?: string } {
    const id = path.slice(path.lastIndexOf('/') + 1);
    return kindOfId(id)
      ? { screen: screens.get(path.replace(id, ':id')), id }
      : { screen: screens.get(path) };
  }

  function hintsFor(visit: Visit): Markup {
    const { screen } = screenAt(visit);
    const extras = screen && !isFiltered(screen, visit) ? screen.extraScripts : [];
    const scripts = [...plan.shell.scripts, ...(screen?.scripts ?? []), ...extras];
    // The client loads the fallback beside any other language.
    const texts = [...new Set([languageOf(visit), FALLBACK_LANGUAGE])].flatMap((language) =>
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
    if (!query) return null;
    const variables = Object.fromEntries(
      Object.entries(query.variables).map(([name, value]) => [name, value === ':id' ? id : value]),
    );
    const extensions = { persistedQuery: { version: 1, sha256Hash: query.id } };
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ variables, extensions }),
    };
    // Yoga's `fetch` runs its whole pipeline, without a network.
    const address = new URL(graphql.graphqlEndpoint, config.publicUrl).href;
    const response = await graphql.fetch(address, request, { pageContext: ctx });
    const { data, errors } = (await response.json()) as FormattedExecutionResult;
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
