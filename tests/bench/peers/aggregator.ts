import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { PAGES } from './pages.ts';
import { readsFor } from './upstream.ts';

// No GraphQL: it takes the same request, and knows by the hash which page to put together.
const pageByHash = new Map(
  Object.entries(JSON.parse(process.env.HASHES)).map(([name, hash]) => [hash, PAGES[name]]),
);

async function answer(request, response) {
  const { variables, extensions } = await json(request);
  const page = pageByHash.get(extensions.persistedQuery.sha256Hash);
  const data = await page(readsFor(request.headers), variables);
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ data }));
}

const server = createServer((request, response) => void answer(request, response));
await once(server.listen(Number(process.env.PORT), '127.0.0.1'), 'listening');
console.log('The aggregator is running now');
