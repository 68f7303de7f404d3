import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import SchemaBuilder, {
  BasePlugin,
  type PothosOutputFieldConfig,
  type SchemaTypes,
} from '@pothos/core';
import type { GraphQLFieldResolver } from 'graphql';

declare global {
  namespace PothosSchemaTypes {
    interface Plugins<Types extends SchemaTypes> {
      pacing: Pacing<Types>;
    }
  }
}

/** In items of lists. Ordinary answers stay below it, and are not touched. */
const UNPACED = 1_000;
/** As many as one batch holds, so that pacing adds few upstream calls. */
const SLICE = 100;
const PAUSE_MS = 20;

const itemsSoFar = new WeakMap<object, number>();
let slice = { items: 0, start: Promise.resolve() };

/** A pause that began with the slice would be over before the slice is built. */
async function restAfterSlice(): Promise<void> {
  await nextTurn();
  await pause(PAUSE_MS);
}

/** All large answers share one line of slices, with a pause before each. */
function nextSlice(items: number): Promise<void> {
  if (slice.items >= SLICE) slice = { items: 0, start: slice.start.then(restAfterSlice) };
  slice.items += items;
  return slice.start;
}

function paced(value: unknown, context: object): unknown {
  if (value instanceof Promise) return value.then((list) => paced(list, context));
  if (!Array.isArray(value)) return value;
  const items = (itemsSoFar.get(context) ?? 0) + value.length;
  itemsSoFar.set(context, items);
  return items <= UNPACED ? value : nextSlice(value.length).then(() => value);
}

/** GraphQL would build a large answer in one go, with every other request waiting. */
class Pacing<Types extends SchemaTypes> extends BasePlugin<Types> {
  override wrapResolve(
    resolve: GraphQLFieldResolver<unknown, Types['Context'], object>,
    { type }: PothosOutputFieldConfig<Types>,
  ): GraphQLFieldResolver<unknown, Types['Context'], object> {
    if (type.kind !== 'List' || type.type.kind === 'Scalar' || type.type.kind === 'Enum')
      return resolve;
    return (parent, args, context, info) => paced(resolve(parent, args, context, info), context);
  }
}

export const PACING = 'pacing';
SchemaBuilder.registerPlugin(PACING, Pacing);
