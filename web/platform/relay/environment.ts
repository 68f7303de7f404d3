import {
  Environment,
  type GraphQLResponse,
  Network,
  RecordSource,
  type RelayFieldLogger,
  Store,
} from 'relay-runtime';
import { withToken } from '../session/refresh.ts';
import { onSessionChange } from '../session/tokens.ts';
import { type GraphQLFailure, postOperation, toRequestError } from './post.ts';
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

const network = Network.create((operation, variables, { metadata }) => {
  const intentKey = metadata?.intentKey as string | undefined;
  const send: Send = () =>
    withToken((token) => postOperation(operation, variables, token, intentKey));
  const served = takeServedAnswer(operation.id, variables);
  if (served) return Promise.resolve(served);
  if (operation.operationKind === 'query') return ask(send);
  return send().finally(() => (finishedMutations += 1));
}, subscribe);

/** Reading a field that failed throws, in every fragment, so that it never passes for absent data. */
const relayFieldLogger: RelayFieldLogger = (event) => {
  if (event.kind === 'relay_field_payload.error' && !event.handled)
    throw toRequestError(event.error as GraphQLFailure);
};

let current: Environment | undefined;

/** A new one is made for each sign-in, so that nobody sees what the last person had loaded. */
export function currentEnvironment(): Environment {
  // `retainQuery` decides how long data is kept, so the store keeps nothing once it lets go.
  return (current ??= new Environment({
    network,
    relayFieldLogger,
    store: new Store(new RecordSource(), { gcReleaseBufferSize: 0 }),
  }));
}

onSessionChange(() => (current = undefined));
