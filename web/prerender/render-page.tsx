import { renderToString } from 'react-dom/server';
import {
  createStaticHandler,
  createStaticRouter,
  type DataStrategyFunction,
  StaticRouterProvider,
} from 'react-router';
import { Environment, Network, Observable } from 'relay-runtime';
import type { Prerendering, ServedAnswer } from '#common/first-load.ts';
import { App } from '../App.tsx';
import type { Screen } from '../platform/routing/screen.tsx';
import { screensAt } from '../platform/routing/screens-at.ts';
import { routes } from '../routes.tsx';
import { gatherStyles } from './styles.ts';
import { speak } from './texts.ts';

const handler = createStaticHandler(routes);
const urlOf = (address: string): URL => new URL(`http://campus.invalid${address}`);

export const needsOf: Prerendering['needsOf'] = async (address, language) => {
  await speak(language);
  const url = urlOf(address);
  const open = screensAt(routes, url).filter(({ id }) => !/^(personal|dashboard)\//.test(id));
  const [shell, screen] = await Promise.all(
    open.map(({ needsAt, params }) => needsAt(url, params)),
  );
  // What a form is asked with may be a secret.
  const isAnswered = screen?.isPrerendered || url.search === '';
  return {
    components: screen?.components ?? [],
    namespaces: [shell, screen].flatMap((needs) => needs?.namespaces ?? []),
    queries: [screen && shell, isAnswered ? screen : undefined].flatMap(
      (needs) => needs?.queries ?? [],
    ),
    isPrerendered: screen?.isPrerendered ?? false,
  };
};

/** Stands in for the routes' loaders, which would use the browser's storage and network. */
function loadFrom(answers: ServedAnswer[]): DataStrategyFunction {
  const network = Network.create(({ id, name }) => {
    const answer = answers.find((each) => each.id === id);
    if (!answer) throw new Error(`${name} has no answer.`);
    return Observable.from({ data: answer.data });
  });
  const environment = new Environment({ network, isServer: true });

  return async ({ matches, params, request }) => {
    const results = matches.map(async ({ route }) => {
      const handle = route.handle as Screen['handle'] | undefined;
      const result = await handle?.loadForPrerendering(environment, new URL(request.url), params);
      return [route.id, { type: 'data', result }] as const;
    });
    return Object.fromEntries(await Promise.all(results));
  };
}

/** A public page as a visitor first sees it. The language is global, so render one at a time. */
export const render: Prerendering['render'] = async (address, language, answers) => {
  await speak(language);
  const context = await handler.query(new Request(urlOf(address)), {
    dataStrategy: loadFrom(answers),
  });
  if (context instanceof Response) throw new Error('A prerendered page leads elsewhere.');
  if (context.errors) throw Object.values(context.errors)[0];

  const router = createStaticRouter(handler.dataRoutes, context);
  const markup = renderToString(
    <App>
      <StaticRouterProvider router={router} context={context} hydrate={false} />
    </App>,
  );
  // React marks a part that threw or waited, and says nothing.
  if (markup.includes('<!--$!-->'))
    throw new Error(`${context.matches.at(-1)?.route.id} cannot be rendered outside a browser.`);
  const [title = ''] = /<title>.*?<\/title>/s.exec(markup) ?? [];
  // React asks early for every picture. The head names the one that is worth it.
  return { title, ...gatherStyles(markup.replace(title, '').replaceAll(/<link [^>]*>/g, '')) };
};
