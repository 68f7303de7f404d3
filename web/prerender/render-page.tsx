import { renderToStaticMarkup } from 'react-dom/server';
import {
  createStaticHandler,
  createStaticRouter,
  type DataStrategyFunction,
  StaticRouterProvider,
} from 'react-router';
import { Environment, Network, Observable } from 'relay-runtime';
import type { Prerendered, PrerenderRequest, ServedAnswer } from '#common/first-load.ts';
import type { Screen } from '../platform/routing/screen.tsx';
import { routes } from '../routes.tsx';
import { Themed } from '../ui/Themed.tsx';
import { gatherStyles } from './styles.ts';
import { speak } from './texts.ts';

const handler = createStaticHandler(routes);

/** Stands in for the routes' loaders, which would use the browser's storage and network. */
function loadFrom(answers: ServedAnswer[]): DataStrategyFunction {
  const network = Network.create(({ id, name }) => {
    const answer = answers.find((each) => each.id === id);
    if (!answer) throw new Error(`${name} has no answer.`);
    return Observable.from({ data: answer.data });
  });
  const environment = new Environment({ network, isServer: true });

  return async ({ matches, params }) => {
    const results = matches.map(async ({ route }) => {
      const handle = route.handle as Screen['handle'] | undefined;
      const result = await handle?.loadForPrerendering(environment, params);
      return [route.id, { type: 'data', result }] as const;
    });
    return Object.fromEntries(await Promise.all(results));
  };
}

/** A public page as a visitor first sees it. The language is global, so render one at a time. */
export async function renderPage({
  path,
  language,
  answers,
}: PrerenderRequest): Promise<Prerendered> {
  await speak(language);
  const context = await handler.query(new Request(`http://campus.invalid${path}`), {
    dataStrategy: loadFrom(answers),
  });
  if (context instanceof Response) throw new Error(`${path} leads elsewhere.`);
  if (context.errors) throw Object.values(context.errors)[0];

  const router = createStaticRouter(handler.dataRoutes, context);
  const markup = renderToStaticMarkup(
    <Themed>
      <StaticRouterProvider router={router} context={context} hydrate={false} />
    </Themed>,
  );
  // React leaves out a screen that throws or waits, and says nothing.
  if (!markup.includes('<h1')) throw new Error(`${path} cannot be rendered outside a browser.`);
  const [title = ''] = /<title>.*?<\/title>/s.exec(markup) ?? [];
  // React asks early for every picture. The head names the one that is worth it.
  return { title, ...gatherStyles(markup.replace(title, '').replaceAll(/<link [^>]*>/g, '')) };
}
