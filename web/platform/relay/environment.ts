import { Environment, type GraphQLResponse, Network, RecordSource, Store } from 'relay-runtime';
import { withToken } from '../session/refresh.ts';
import { onSessionChange } from '../session/tokens.ts';
import { postOperation } from './post.ts';
import { withRetries } from './retry.ts';
import { takeServedAnswer } from './served-answers.ts';
import { subscribe } from './subscribe.ts';

type Send = () => Promise<GraphQLResponse>;

let finishedMutations = 0;

/** An answer that a mutation overtook may predate that change, and would be cached as current. */
async function ask(send: Send): Promise<GraphQLResponse> {
  const before = finishedMutations;
  const answer = await withRetries(send);
  return finishedMutations === before ? answer : ask(send);
}

const network = Network.create((operation, variables) => {
  const send: Send = () => withToken((token) => postOperation(operation, variables, token));
  const served = takeServedAnswer(operation.id, variables);
  if (served) return Promise.resolve(served);
  if (operation.operationKind === 'query') return ask(send);
  return send().finally(() => (finishedMutations += 1));
}, subscribe);

let current: Environment | undefined;

/** A new one is made for each sign-in, so that nobody sees what the last person had loaded. */
export function currentEnvironment(): Environment {
  // Leases decide how long data is kept, so the store keeps nothing once they let go.
  return (current ??= new Environment({
    network,
    store: new Store(new RecordSource(), { gcReleaseBufferSize: 0 }),
  }));
}

onSessionChange(() => (current = undefined));
