import {
  type GraphQLResponse,
  Observable,
  type RequestParameters,
  type Variables,
} from 'relay-runtime';
import { withToken } from '../session/refresh.ts';
import { requestOf } from './post.ts';

const RECONNECT_MS = { least: 2_000, most: 60_000 };

async function readEvents(
  response: Response,
  onData: (data: GraphQLResponse) => void,
): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines.filter((each) => each.startsWith('data: {'))) {
      const result = JSON.parse(line.slice('data: '.length)) as { data?: object };
      if (result.data) onData(result as GraphQLResponse);
    }
  }
}

/** A subscription over server-sent events, which reconnects until it is disposed of. */
export function subscribe(
  operation: RequestParameters,
  variables: Variables,
): Observable<GraphQLResponse> {
  return Observable.create((sink) => {
    const leaving = new AbortController();
    let [wait, timer] = [RECONNECT_MS.least, 0];

    async function connect(): Promise<void> {
      await withToken(async (token) => {
        const request = requestOf(operation, variables, token);
        const response = await fetch('/graphql', {
          ...request,
          headers: { ...request.headers, accept: 'text/event-stream' },
          signal: leaving.signal,
        });
        await readEvents(response, (data) => {
          wait = RECONNECT_MS.least;
          sink.next(data);
        });
        // A stream that breaks is treated as one that ends.
      }).catch(() => {});
      if (leaving.signal.aborted) return;
      timer = window.setTimeout(() => void connect(), wait);
      wait = Math.min(wait * 2, RECONNECT_MS.most);
    }

    void connect();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  });
}
