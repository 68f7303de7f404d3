import { readFileSync } from 'node:fs';
import DataLoader from 'dataloader';
import { selects } from '#bff/platform/schema/selection.ts';
import { snippetOf } from '#common/markdown/snippet.ts';
import { PARTICIPANT_STATES } from '#domain/enrollments/vocabulary.ts';

// What the peers need to answer the three compared queries, with the BFF's own batching. They check
// neither access nor the API's answers, and have no guards.

export const typeDefs = readFileSync('schema.graphql', 'utf8');

/** One request's reads. `send` takes a path, and a body for a POST, and gives the API's envelope. */
export function openReads(send) {
  const bundles = new DataLoader(
    async (addresses) =>
      addresses.length === 1
        ? [await send(addresses[0])]
        : (await send('/api/Bundle/Read', { addresses })).response,
    { cache: false, batchScheduleFn: setImmediate },
  );
  async function read(path, input = {}) {
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(input))
      for (const each of Array.isArray(value) ? value : [value])
        if (each !== null && each !== undefined) search.append(name, each);
    return (await bundles.load(`/api/${path}?${search.toString()}`)).response;
  }
  const made = new Map();
  const once = (key, make) => made.get(key) ?? made.set(key, make()).get(key);
  const loader = (key, load) => once(key, () => new DataLoader(load, { maxBatchSize: 100 }));
  const entities = (controller) =>
    loader(controller, async (ids) => {
      const found = await read(`${controller}/GetByIds`, { ids });
      const byId = new Map(found.map((each) => [each.id, each]));
      return ids.map((id) => byId.get(id) ?? null);
    });

  function connection(controller, { edges, hasNextPage, totalCount }) {
    for (const { node } of edges) entities(controller).prime(node.id, node);
    const pageInfo = { hasNextPage, endCursor: edges.at(-1)?.cursor };
    return { nodes: edges.map(({ node }) => node), edges, pageInfo, totalCount };
  }

  return {
    read,
    viewer: async () => (await once('site', () => read('Site/Get'))).viewer,
    load: (controller, id) => (id ? entities(controller).load(id) : null),
    list: async (controller, input) =>
      connection(controller, await read(`${controller}/List`, input)),
    async listBy(controller, parents, id, input) {
      const pages = loader(controller + JSON.stringify(input), (parentIds) =>
        read(`${controller}/ListBy${parents}`, { ...input, parentIds }),
      );
      return connection(controller, await pages.load(id));
    },
  };
}

const inputOf = ({ filter, ...paging }, info) => ({
  ...filter,
  ...paging,
  withTotal: selects(info, 'totalCount'),
});
const lookup =
  (controller) =>
  (_, { id }, { reads }) =>
    reads.load(controller, id);
const one =
  (controller, key) =>
  (parent, _, { reads }) =>
    reads.load(controller, parent[key]);
const many =
  (controller, key) =>
  async (parent, _, { reads }) =>
    (await Promise.all(parent[key].map((id) => reads.load(controller, id)))).filter(Boolean);
const list =
  (controller) =>
  (_, args, { reads }, info) =>
    reads.list(controller, inputOf(args, info));
const listBy =
  (controller, parents) =>
  ({ id }, args, { reads }, info) =>
    reads.listBy(controller, parents, id, inputOf(args, info));
const viewerCan = (actions) =>
  Object.fromEntries(
    actions
      .split(' ')
      .map((action) => [
        `viewerCan${action[0].toUpperCase()}${action.slice(1)}`,
        ({ allowedActions }) => allowedActions.includes(action),
      ]),
  );

export const resolvers = {
  Query: {
    viewer: (_root, _args, { reads }) => reads.viewer(),
    activity: lookup('Activities'),
    community: lookup('Communities'),
    activities: list('Activities'),
    activityFacets: (_, { filter }, { reads }) => reads.read('Activities/GetFacets', filter),
    posts: list('Posts'),
    similarActivities: async (_, args, context) =>
      many('Activities', 'similarIds')(
        await context.reads.load('SimilarActivities', args.activityId),
        args,
        context,
      ),
  },
  Activity: {
    ...viewerCan('manage apply keepDoor readFeedback viewJoinLinks'),
    eligibleInstitutions: many('Institutions', 'eligibleInstitutionIds'),
    viewerHasSaved: async ({ id }, _, { reads }) =>
      (await reads.load('SavedActivities', id)) !== null,
    meetings: listBy('Meetings', 'Activities'),
    community: one('Communities', 'communityId'),
    provider: one('Institutions', 'providerId'),
    institutions: many('Institutions', 'institutionIds'),
    coordinator: one('Users', 'coordinatorId'),
    coOrganisers: many('Users', 'coOrganiserIds'),
    badge: one('Badges', 'badgeId'),
    viewerEnrollment: one('Enrollments', 'viewerEnrollmentId'),
    announcements: listBy('Announcements', 'Activities'),
  },
  Quota: { institution: one('Institutions', 'institutionId') },
  Enrollment: {
    ...viewerCan('confirm decline withdraw editApplication answerAsParticipant'),
    viewerCanGiveFeedback: async ({ id, state }, _, { reads }) =>
      PARTICIPANT_STATES.includes(state) &&
      ((await reads.load('FeedbackRequests', id))?.isOpen ?? false),
    activity: one('Activities', 'activityId'),
    assertion: one('Assertions', 'assertionId'),
  },
  Community: {
    ...viewerCan(
      'manage review moderate highlight leave join edit submit handOver delete readForums writeForums mute invite',
    ),
    provider: one('Institutions', 'providerId'),
    forums: listBy('Forums', 'Communities'),
  },
  Forum: viewerCan('edit delete'),
  Post: {
    forum: one('Forums', 'forumId'),
    author: one('Users', 'authorId'),
    snippet: ({ description }, { search }) => snippetOf(description, search ?? ''),
  },
};
