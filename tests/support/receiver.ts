import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Listens on loopback until the test ends, and gives the address. */
export async function serveForTest(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Keeps what it is sent. Set `status`, or `answer` for anything more. */
export async function startReceiver() {
  const receiver = {
    status: 204,
    received: [],
    answer: (response) => response.writeHead(receiver.status).end(),
    messages: () => receiver.received.map(({ body }) => JSON.parse(body)),
  };
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      receiver.received.push({ body, headers: request.headers, status: receiver.status });
      return receiver.answer(response);
    });
  });
  return Object.assign(receiver, { url: await serveForTest(server) });
}
