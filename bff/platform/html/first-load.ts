import type { FormattedExecutionResult } from 'graphql';
import type { PageNeeds, PersistedQuery, ServedAnswer } from '#common/first-load.ts';
import { type Markup, markup } from '#common/markup.ts';
import { FALLBACK_LANGUAGE } from '#domain/platform/languages.ts';
import type { GraphQLServer } from '../graphql/server.ts';
import type { Services } from '../services.ts';
import type { BuiltFiles } from './built-files.ts';
import type { PageContent } from './template.ts';
import { languageOf, type Visit } from './visit.ts';

/** Gives a part's value, or null if it fails or the page cannot wait for it. */
export type InTime = <Value>(work: Promise<Value>) => Promise<Value | null>;

/** What saves a page's first load its round trips: its files, its data, and the page already drawn. */
export type FirstLoad = (visit: Visit, inTime: InTime) => Promise<Omit<PageContent, 'tags'>>;

function hintsFor(files: BuiltFiles, visit: Visit, needs: PageNeeds | null): Markup {
  // The client loads the fallback beside any other language, except for a page that comes drawn.
  const fallback = needs?.isPrerendered ? [] : [FALLBACK_LANGUAGE];
  const texts = [...new Set([languageOf(visit), ...fallback])].flatMap((language) =>
    (needs?.namespaces ?? []).map((namespace) => `/locales/${language}/${namespace}.json`),
  );
  return markup`${[
    markup`<link rel="preload" as="font" type="font/woff2" crossorigin href="${files.font}">`,
    files
      .scriptsOf(needs?.components ?? [])
      .map((href) => markup`<link rel="modulepreload" crossorigin href="${href}">`),
    texts.map((href) => markup`<link rel="preload" as="fetch" crossorigin href="${href}">`),
  ]}`;
}

export function createFirstLoad(
  graphql: GraphQLServer,
  files: BuiltFiles,
  { config, prerenderer }: Services,
): FirstLoad {
  async function answerTo(
    { id, variables }: PersistedQuery,
    { ctx }: Visit,
  ): Promise<ServedAnswer[]> {
    const extensions = { persistedQuery: { version: 1, sha256Hash: id } };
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
    return data && !errors ? [{ id, variables, data }] : [];
  }

  return async (visit, inTime) => {
    const language = languageOf(visit);
    const needs = await inTime(prerenderer.run('needsOf', visit.address, language));
    const asked = needs?.queries ?? [];
    const answers =
      (await inTime(Promise.all(asked.map((query) => answerTo(query, visit)))))?.flat() ?? [];
    const content = { answers, hints: hintsFor(files, visit, needs) };
    if (!needs?.isPrerendered || answers.length < asked.length) return content;

    const page = await inTime(prerenderer.run('render', visit.address, language, answers));
    // An item's title is left to its link preview, which knows when not to give one.
    const title = asked.some(({ variables }) => 'id' in variables) ? undefined : page?.title;
    return { ...content, prerendered: page && { ...page, language, title } };
  };
}
