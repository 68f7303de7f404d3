import { getNamedType, isLeafType, isObjectType, isRequiredArgument } from 'graphql';
import { sql } from 'kysely';
import { schema } from '#bff/schema.ts';

const BATCH = 25;
const NODE = schema.getType('Node');

/** Every field that needs no argument: other entities by their ids, and lists by their lengths. */
function everythingOf(type) {
  return Object.values(type.getFields())
    .filter(({ args }) => !args.some(isRequiredArgument))
    .flatMap(({ name, type: given }) => {
      const inner = getNamedType(given);
      if (isLeafType(inner)) return name;
      if (!isObjectType(inner)) return [];
      if (schema.isSubType(NODE, inner)) return `${name} { id }`;
      if (inner.name.endsWith('Connection')) return `${name}(first: 0) { totalCount }`;
      return `${name} { ${everythingOf(inner)} }`;
    })
    .join(' ');
}

async function idsByTable(db) {
  const { rows: tables } = await sql`
    select table_name as name from information_schema.columns
    where table_schema = 'public' and column_name = 'id' and data_type = 'text' order by 1`.execute(
    db,
  );
  const lists = [];
  for (const { name } of tables) {
    const { rows } = await sql`select id from ${sql.id(name)} order by id`.execute(db);
    lists.push(rows.map(({ id }) => id));
  }
  return lists;
}

async function ask(client, query) {
  const { data, errors = [] } = await client.graphql(query);
  const fault = errors.find(({ extensions }) => extensions.code !== 'FORBIDDEN');
  if (fault) throw new Error(`${fault.message} in ${query}`);
  return { query, data };
}

/** All that a caller can read of every stored entity, as queries with their answers. */
export async function answersOf(client, db) {
  const answers = [];
  for (const ids of await idsByTable(db)) {
    for (let start = 0; start < ids.length; start += BATCH) {
      const nodes = `nodes(ids: ${JSON.stringify(ids.slice(start, start + BATCH))})`;
      const { data } = await ask(client, `{ ${nodes} { __typename } }`);
      const type = schema.getType(data.nodes.find(Boolean)?.['__typename']);
      if (type)
        answers.push(
          await ask(client, `{ ${nodes} { ... on ${type.name} { ${everythingOf(type)} } } }`),
        );
    }
  }
  return answers;
}
