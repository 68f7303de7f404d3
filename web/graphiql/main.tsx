import 'graphiql/style.css';
import { GraphiQL, type GraphiQLProps } from 'graphiql';
import { createRoot } from 'react-dom/client';
import { withToken } from '../platform/session/refresh.ts';
import { EXAMPLES } from './examples.ts';

/** Acts as whoever is signed in to the site, unless the Headers tab gives another `authorization`. */
const fetcher: GraphiQLProps['fetcher'] = (operation, options) =>
  withToken(async (token) => {
    const headers = new Headers({
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    });
    for (const [name, value] of Object.entries(options?.headers ?? {}))
      headers.set(name, String(value));
    return (
      await fetch('/graphql', { method: 'POST', headers, body: JSON.stringify(operation) })
    ).json() as Promise<object>;
  });

createRoot(document.getElementById('root') as HTMLElement).render(
  <GraphiQL fetcher={fetcher} defaultTabs={EXAMPLES.map((query) => ({ query }))} />,
);
