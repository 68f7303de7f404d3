import type { Client } from 'graphql-sse';
import {
  type GraphQLResponse,
  Observable,
  type RequestParameters,
  type Variables,
} from 'relay-runtime';
import { RequestError } from '../request-error.ts';
import { withToken } from '../session/refresh.ts';
import { type Answer, bearing, byHash, checked } from './post.ts';

const RECONNECT_MS = { least: 2_000, most: 60_000 };

const isRefusal = (error: unknown): error is RequestError =>
  error instanceof RequestError && !error.isFault && error.problem.code !== 'RATE_LIMITED';

/**
 * A subscription over server-sent events. The server ends a stream when its token expires, so each
 * end or fault leads to a new one, with the token of that moment. A refusal goes to the subscriber.
 */
export function subscribe(
  operation: RequestParameters,
  variables: Variables,
): Observable<GraphQLResponse> {
  return Observable.create((sink) => {
    let [wait, timer] = [RECONNECT_MS.least, 0];
    let client: Client | undefined;

    async function listen(token: string | null): Promise<void> {
      const { createClient } = await import('graphql-sse');
      if (sink.closed) return;
      client = createClient({ url: '/graphql', headers: bearing(token), retryAttempts: 0 });
      const request = { query: '', variables, extensions: byHash(operation) };
      for await (const result of client.iterate(request)) {
        sink.next(checked(result as Answer, operation));
        wait = RECONNECT_MS.least;
      }
    }

    async function connect(): Promise<void> {
      await withToken(listen).catch((error: unknown) => isRefusal(error) && sink.error(error));
      if (sink.closed) return;
      timer = window.setTimeout(() => void connect(), wait);
      wait = Math.min(wait * 2, RECONNECT_MS.most);
    }

    void connect();
    return () => {
      client?.dispose();
      clearTimeout(timer);
    };
  });
}
