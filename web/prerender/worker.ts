// The BFF runs this in a thread, and sends the next request only when it has the last one's reply.
import { parentPort } from 'node:worker_threads';
import type { PrerenderReply, PrerenderRequest } from '#common/first-load.ts';
import { needsOf, render } from './render-page.tsx';

const reply = (message: PrerenderReply): void => parentPort.postMessage(message);

parentPort.addEventListener('message', ({ data }: MessageEvent<PrerenderRequest>) => {
  const working: Promise<unknown> =
    data.task === 'render' ? render(...data.inputs) : needsOf(...data.inputs);
  working.then(
    (result) => reply({ result }),
    (error: unknown) => reply({ error }),
  );
});
