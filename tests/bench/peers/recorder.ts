import { once } from 'node:events';
import { createServer } from 'node:http';

// Stands before the real API, and repeats its answer to any call that it has seen before. The API
// costs ten times what its callers do, and would leave no time to warm them up.

const recorded = new Map();

async function record({ method, url, headers: { authorization } }, body) {
  const answer = await fetch(process.env.API_URL + url, {
    method,
    headers: { authorization, ...(body && { 'content-type': 'application/json' }) },
    ...(body && { body }),
  });
  const bytes = Buffer.from(await answer.arrayBuffer());
  const headers = { ...Object.fromEntries(answer.headers), 'content-length': bytes.length };
  return { status: answer.status, headers, bytes };
}

async function replay(request, response, body) {
  const key = `${request.headers.authorization} ${request.url} ${body}`;
  if (!recorded.has(key)) recorded.set(key, record(request, body));
  const { status, headers, bytes } = await recorded.get(key);
  response.writeHead(status, headers).end(bytes);
}

const server = createServer({ keepAliveTimeout: 72_000 }, (request, response) => {
  let body = '';
  request.on('data', (chunk) => (body += chunk));
  request.on('end', () => void replay(request, response, body));
});
await once(server.listen(Number(process.env.PORT), '127.0.0.1'), 'listening');
console.log('The recorder is running now');
