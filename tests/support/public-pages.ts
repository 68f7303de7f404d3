import { DEMO_PASSWORD, demoAddressOf } from '#api/demo/accounts.ts';
import { createClient } from './client.ts';

const LOGIN =
  'mutation ($input: AccountLoginInput!) { accountLogin(input: $input) { session { token } } }';

const SAMPLES = `{
  viewer { id institutionId }
  assertions(first: 1) { nodes { id } }
  activities(first: 1, sortField: PublishDate, sortDirection: Ascending, filter: { activityAvailabilityFilter: OpenForApplication }) { nodes { id } }
  communities(first: 100) { nodes { id isForumVisible isGlobal } }
  articles(first: 1) { nodes { id } }
}`;

async function dataOf(client, query, variables) {
  const { data, errors } = await client.graphql(query, variables);
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

/** Turns a public route's path into an address in a running demo, with items that a visitor can see. */
export async function addressFiller(bff) {
  const visitor = createClient({ bff });
  const input = { email: demoAddressOf('Student'), password: DEMO_PASSWORD };
  const { token } = (await dataOf(visitor, LOGIN, { input })).accountLogin.session;
  const found = await dataOf(
    createClient({ bff }, async () => token),
    SAMPLES,
  );
  const { posts } = await dataOf(visitor, '{ posts(first: 1) { nodes { id } } }');
  const ids = {
    activities: found.activities.nodes[0].id,
    articles: found.articles.nodes[0].id,
    badge: found.assertions.nodes[0].id,
    community: found.communities.nodes.find((each) => each.isForumVisible && !each.isGlobal).id,
    partners: found.viewer.institutionId,
    posts: posts.nodes[0].id,
    profile: found.viewer.id,
  };
  return (path) => path.replace(/^\/(\w+)\/:id/, (_, kind) => `/${kind}/${ids[kind]}`);
}

/** The pages that reach a visitor already drawn, with views that show other components. */
// oxfmt-ignore
export const PRERENDERED_PAGES = [
  '/', '/activities', '/activities?search=scool&countries=RO&page=2', '/activities?month=2027-05',
  '/activities/:id', '/articles', '/articles/:id', '/badge/:id', '/communities', '/community/:id',
  '/community/:id?tab=forum', '/community/:id?tab=members', '/community/:id?tab=files', '/faq',
  '/guide', '/partners', '/partners/:id', '/privacy_policy', '/profile/:id', '/search?q=scool',
  '/support', '/terms',
];
