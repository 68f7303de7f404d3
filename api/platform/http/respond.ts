import { compiled } from '#common/server/compiled.ts';
import { type Actor, enforceFreshProof, hasScope, signedInUser } from '#domain/access/actor.ts';
import type { Endpoint } from '#domain/platform/endpoint.ts';
import { parseInput } from '#domain/platform/validation.ts';
import type { Context } from '../context.ts';
import { onceAround, onceInTransaction } from '../idempotency/once.ts';
import { queryReader } from './query-string.ts';
import { type Call, type ContractRoute, isCommand } from './route.ts';

export function enforceAccess(
  actor: Actor,
  { access, keyScopes = [] }: Pick<Endpoint, 'access' | 'keyScopes'>,
): void {
  if (access === 'signedIn' && !keyScopes.some((scope) => hasScope(actor, scope)))
    signedInUser(actor);
}

/** Takes a read's query string, or a command's body, and gives the response. */
type Responder = (ctx: Context, given: unknown, call: Call) => Promise<unknown>;

const responders = new WeakMap<ContractRoute, Responder>();

export function responderFor(route: ContractRoute): Responder {
  const known = responders.get(route);
  if (known) return known;
  const { path, input, inputIn, output } = route.endpoint;
  const readQuery = inputIn === 'query' ? queryReader(input) : null;

  const responder: Responder = (ctx, given, call) => {
    const parsed = parseInput(input, readQuery ? readQuery(given) : given);
    // Parsing the output drops whatever the contract does not name.
    const respond = async (): Promise<unknown> => {
      if (route.needsFreshProof) enforceFreshProof(ctx.actor);
      return compiled(output).parse((await route.handle(ctx, parsed, call)) ?? null);
    };
    if (!isCommand(route)) return respond();

    const { idempotencyKey, ip, bearer, cookies } = call;
    if (idempotencyKey === undefined)
      return route.ownTransaction ? respond() : ctx.transaction(respond);
    // Without a session, the token or cookie is the proof that a repeat has to bring again.
    const content = [path, parsed, route.ignoresSession && [bearer, cookies]];
    const once = route.ownTransaction ? onceAround : onceInTransaction;
    return once(ctx, { idempotencyKey, ip, content }, respond);
  };
  responders.set(route, responder);
  return responder;
}
