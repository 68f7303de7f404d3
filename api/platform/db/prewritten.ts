import { type Compilable, type CompiledQuery, type RawBuilder, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Actor } from '#domain/access/actor.ts';
import type { Context } from '../context.ts';
import { isBatch } from './conditions.ts';
import { WRITER } from './dialect.ts';

// A policy's SQL takes longer to write than to run, and is the same for all who have the same
// rights. So it is written once, for a stand-in whose ids are blanks, which each use fills in.

const MOST_KINDS = 200;

/** PostgreSQL refuses this character, so a blank that is used as anything but a value fails loudly. */
const blank = (name: string): string => `\0${name}`;
const [NOW, IDS] = [blank('now'), [blank('ids')]];

interface Kind {
  standIn: Actor;
  name: string;
  /** The actor's own value for each blank. */
  values: Map<unknown, unknown>;
}

const kinds = new WeakMap<Actor, Kind>();

function kindOf(actor: Actor): Kind {
  const known = kinds.get(actor);
  if (known) return known;
  const values = new Map<unknown, unknown>();
  const name = JSON.stringify(actor, (field, value: unknown) => {
    if (typeof value !== 'string' || !/^id$|Id$/.test(field)) return value;
    values.set(blank(field), value);
    return blank(field);
  });
  const kind = { standIn: JSON.parse(name) as Actor, name, values };
  kinds.set(actor, kind);
  return kind;
}

/** As `write`, for SQL that depends on nothing but the actor. */
export function prewritten<Value>(
  write: (actor: Actor) => RawBuilder<Value>,
): (actor: Actor) => RawBuilder<Value> {
  const written = new LRUCache<string, CompiledQuery & { texts: TemplateStringsArray }>({
    max: MOST_KINDS,
  });
  return (actor) => {
    const { standIn, name, values } = kindOf(actor);
    let known = written.get(name);
    if (!known) {
      const query = write(standIn).compile(WRITER);
      const raw = query.sql.split(/\$\d+/);
      written.set(name, (known = { ...query, texts: Object.assign(raw, { raw }) }));
    }
    return sql<Value>(known.texts, ...known.parameters.map((each) => values.get(each) ?? each));
  };
}

export type Reader = Pick<Context, 'db' | 'actor' | 'clock'>;

/** A read by ids, which depends on nothing else but the actor and the time. */
export function batchRead<Row>(
  write: (reader: Reader, ids: readonly string[]) => Compilable<Row>,
): (reader: Reader, ids: readonly string[]) => Promise<Row[]> {
  const written = new LRUCache<string, CompiledQuery<Row>>({ max: MOST_KINDS });
  return async ({ db, actor, clock }, ids) => {
    if (ids.length === 0) return [];
    if (!isBatch(ids)) return (await db.executeQuery(write({ db, actor, clock }, ids))).rows;

    const { standIn, name, values } = kindOf(actor);
    let query = written.get(name);
    if (!query) {
      query = write({ db, actor: standIn, clock: { now: () => NOW } }, IDS).compile();
      written.set(name, query);
    }
    const parameters = query.parameters.map((each) =>
      each === IDS ? ids : each === NOW ? clock.now() : (values.get(each) ?? each),
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
