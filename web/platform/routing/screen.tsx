import i18next from 'i18next';
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { loadQuery, type PreloadedQuery, RelayEnvironmentProvider } from 'react-relay';
import { type LoaderFunctionArgs, type Params, useLoaderData } from 'react-router';
import type { Environment, OperationType, PreloadableConcreteRequest } from 'relay-runtime';
import type { PageNeeds } from '#common/first-load.ts';
import { retryFailedTexts } from '../i18n/failures.ts';
import type { Namespace } from '../i18n/namespaces.ts';
import { currentEnvironment } from '../relay/environment.ts';
import { type RetainedQuery, retainQuery } from '../relay/retained-query.ts';
import { type Parsers, parseSearch, type SearchOf } from './search.ts';

export interface ScreenProps<Query extends OperationType, Of extends Parsers = Parsers> {
  queryRef: PreloadedQuery<Query>;
  search: SearchOf<Of>;
}

interface ScreenDefinition<Query extends OperationType, Of extends Parsers, Extras> {
  /** The `$parameters` of a `@preloadable` query: a few bytes, so the fetch need not wait for code. */
  query?: PreloadableConcreteRequest<Query>;
  search?: Of;
  variables?: (search: SearchOf<Of>, params: Params) => NoInfer<Query>['variables'];
  /** For a screen that reads its data only once, as a form does, and so must not start from stale data. */
  waitsForFresh?: boolean;
  /** For a public screen that is there to be read: a visitor's HTML has it already drawn. */
  isPrerendered?: boolean;
  namespaces?: Namespace[];
  page: () => Promise<ComponentType<NoInfer<ScreenProps<Query, Of> & Extras>>>;
  /** Code that the page needs only at times, such as a tab's. It loads with it, and comes as props. */
  extras?: (search: SearchOf<Of>) => Promise<Extras>;
}

interface Loaded {
  Page: ComponentType<{ queryRef: unknown; search: unknown }>;
  extras?: object;
  search: unknown;
  queryRef?: unknown;
  hold?: RetainedQuery<OperationType>['hold'];
  environment: Environment;
}

export interface Screen {
  loader: (request: LoaderFunctionArgs) => Promise<unknown>;
  Component: ComponentType;
  handle: {
    preload: (url: URL, params: Params) => Promise<unknown>;
    needsAt: (url: URL, params: Params) => Promise<PageNeeds>;
    loadForPrerendering: (environment: Environment, url: URL, params: Params) => Promise<unknown>;
  };
}

function LoadedScreen(): ReactNode {
  // The router's own typing would mangle the query reference.
  const { Page, extras, search, queryRef, hold, environment } = useLoaderData<unknown>() as Loaded;
  useEffect(() => hold?.(), [hold]);
  return (
    <RelayEnvironmentProvider environment={environment}>
      <Page {...extras} queryRef={queryRef} search={search} />
    </RelayEnvironmentProvider>
  );
}

/** The variables of a screen whose path has an `:id`. */
export function byId(_: unknown, { id = '' }: Params): { id: string } {
  return { id };
}

/** Declares a screen: its code, its one query and its texts load together, before it is shown. */
export function screen<Query extends OperationType, Of extends Parsers, Extras = object>(
  definition: ScreenDefinition<Query, Of, Extras>,
): Screen {
  const { query, variables, waitsForFresh, namespaces = [], page } = definition;
  const searchAt = (url: URL): SearchOf<Of> =>
    parseSearch(definition.search ?? ({} as Of), url.searchParams);

  async function load(url: URL, params: Params): Promise<Loaded> {
    const search = searchAt(url);
    const environment = currentEnvironment();
    const retained =
      query && retainQuery(query, variables?.(search, params) ?? {}, { waitsForFresh });
    const [Page, extras] = await Promise.all([
      page(),
      definition.extras?.(search),
      retained?.ready,
      retryFailedTexts(),
      i18next.loadNamespaces(namespaces),
    ]);
    return { Page, extras, search, environment, ...retained } as Loaded;
  }

  async function needsAt(url: URL, params: Params): Promise<PageNeeds> {
    const search = searchAt(url);
    const [{ name }, extras] = await Promise.all([page(), definition.extras?.(search)]);
    const id = query?.params.id;
    return {
      components: [name, ...Object.keys(extras ?? {})],
      namespaces,
      queries: id ? [{ id, variables: variables?.(search, params) ?? {} }] : [],
      isPrerendered: definition.isPrerendered ?? false,
    };
  }

  async function loadForPrerendering(
    environment: Environment,
    url: URL,
    params: Params,
  ): Promise<Loaded> {
    const search = searchAt(url);
    const [Page, extras] = await Promise.all([page(), definition.extras?.(search)]);
    const queryRef = query && loadQuery(environment, query, variables?.(search, params) ?? {});
    return { Page, extras, search, environment, queryRef } as Loaded;
  }

  let underWay: { href: string; environment: unknown; loading: Promise<Loaded> } | undefined;

  /** A click joins its link's preload, whose answer Relay cannot store until the code has arrived. */
  function loadOnce(url: URL, params: Params): Promise<Loaded> {
    const environment = currentEnvironment();
    if (underWay?.href === url.href && underWay.environment === environment)
      return underWay.loading;
    const loading = load(url, params).finally(() => {
      if (underWay?.loading === loading) underWay = undefined;
    });
    underWay = { href: url.href, environment, loading };
    return loading;
  }

  return {
    loader: ({ request, params }) => loadOnce(new URL(request.url), params),
    Component: LoadedScreen,
    handle: { preload: loadOnce, needsAt, loadForPrerendering },
  };
}
