import { getNamedType, isLeafType, isUnionType } from 'graphql';
import { schema } from '#bff/schema.ts';
import { kindOfId } from '#domain/platform/ids.ts';

const LISTS = {
  ReadCatalogue: {
    Activity: 'activities(first: 100, filter: { scope: All })',
    Badge: 'badges(first: 100)',
    Community: 'communities(first: 100)',
    Institution: 'institutions(first: 100)',
  },
  ReadEnrollments: { Enrollment: 'enrollments(first: 100)' },
  ReadAssertions: { Assertion: 'assertions(first: 100)' },
};
const KINDS = Object.values(LISTS).flatMap(Object.keys);
/** What is worked out anew at each asking, and what organisers alone are given. */
const LEFT_OUT =
  /^(verification|viewer.*|committee|attendance.*|nextTask|resultSheet|assessment|answers|ticket)$/;
const PERSON = '{ id name surname academicTitle institution { id } }';

/** Every field in the schema, so that a new one is compared too. Other entities are held by id. */
function selectionOf(type) {
  const fields = Object.values(type.getFields()).map(({ name, args, type: given }) => {
    const inner = getNamedType(given);
    if (name === 'meetings') return 'meetings(first: 3) { nodes { title startsAt location } }';
    if (isLeafType(inner)) return name.startsWith('viewer') ? '' : name;
    if (args.length > 0 || isUnionType(inner) || LEFT_OUT.test(name)) return '';
    if (inner.name === 'User') return `${name} ${PERSON}`;
    const isEntity = inner.getInterfaces().some((each) => each.name === 'Node');
    return `${name} ${isEntity ? '{ id }' : selectionOf(inner)}`;
  });
  return `{ ${fields.join(' ')} }`;
}
const FIELDS = Object.fromEntries(KINDS.map((kind) => [kind, selectionOf(schema.getType(kind))]));

/** What a key knows from the feed alone, and what it reads now. */
export function follow(key) {
  const lists = key.scopes.flatMap((scope) => Object.entries(LISTS[scope]));
  const copy = {};
  let after;

  async function fromFeed() {
    const changed = new Set();
    for (let hasMore = true; hasMore;) {
      const { changes: feed } = await key.request(
        'query ($after: String) { changes(after: $after, first: 100) { cursor hasMore changes { entityId isRemoval } } }',
        { after },
      );
      for (const { entityId, isRemoval } of feed.changes) {
        delete copy[entityId];
        changed[isRemoval ? 'delete' : 'add'](entityId);
      }
      ({ cursor: after, hasMore } = feed);
    }
    for (const [kind] of lists) {
      const ids = [...changed].filter((id) => kindOfId(id) === kind);
      if (ids.length === 0) continue;
      const query = `query ($ids: [ID!]!) { nodes(ids: $ids) { ... on ${kind} ${FIELDS[kind]} } }`;
      for (const node of (await key.request(query, { ids })).nodes) copy[node.id] = node;
    }
    return copy;
  }

  async function fromLists() {
    const data = await key.request(
      `{ ${lists.map(([kind, list]) => `${list} { nodes ${FIELDS[kind]} }`).join(' ')} }`,
    );
    const all = Object.values(data).flatMap(({ nodes }) => nodes);
    return Object.fromEntries(all.map((node) => [node.id, node]));
  }

  return { name: key.name, fromFeed, fromLists };
}
