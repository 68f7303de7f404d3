import { Environment, type GraphQLResponse, Network, RecordSource, Store } from 'relay-runtime';
import { withToken } from '../session/refresh.ts';
import { onSessionChange } from '../session/tokens.ts';
import { postOperation } from './post.ts';
import { withRetries } from './retry.ts';
import { subscribe } from './subscribe.ts';

/** How long fetched or preloaded data is shown without asking again. */
const FRESH_MS = 30_000;

const network = Network.create((operation, variables) => {
  const send = (): Promise<GraphQLResponse> =>
    withToken((token) => postOperation(operation, variables, token));
  return operation.operationKind === 'query' ? withRetries(send) : send();
}, subscribe);

let current: Environment | undefined;

/** A new one is made for each sign-in, so that nobody sees what the last person had loaded. */
export function currentEnvironment(): Environment {
  // Screens decide how long their data is kept, so the store keeps nothing once they let go.
  return (current ??= new Environment({
    network,
    store: new Store(new RecordSource(), {
      gcReleaseBufferSize: 0,
      queryCacheExpirationTime: FRESH_MS,
    }),
  }));
}

onSessionChange(() => (current = undefined));
