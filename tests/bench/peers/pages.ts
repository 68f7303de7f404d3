import { snippetOf } from '#common/markdown/snippet.ts';

// The three compared screens, put together by hand. A change to one's query must be made here too.

/** Makes a function that copies some fields, and a `viewerCan…` field for each of some actions. */
function picking(fields, actions = '') {
  const names = fields.split(/\s+/);
  const abilities = actions
    .split(' ')
    .filter(Boolean)
    .map((action) => [`viewerCan${action[0].toUpperCase()}${action.slice(1)}`, action]);
  return (item, more = {}) => {
    if (!item) return null;
    for (const name of names) more[name] = item[name];
    for (const [name, action] of abilities) more[name] = item.allowedActions.includes(action);
    return more;
  };
}

const AVAILABILITY = 'applicationStatus offerStartDate offerEndDate placesLeft cancelledAt';
const CARD = `id title shortDescription offerType participationMode sdgs periodStartDate periodEndDate ${AVAILABILITY}`;

const identified = picking('id');
const named = picking('id name');
const person = picking('id name surname isErased');
const image = picking('url');
const card = picking(CARD);
const details = picking(
  `${CARD} status description learningOutcomes enrollmentConditions location timeZone startTime endTime
  applicationFlow maximumEnrollments languages targetUsers offerFields keywords ectsCredits eqfLevel
  cancellationReason joinEmailBodyOverride`,
  'manage apply',
);
const badgePanel = picking(
  'id name description criteria tags assessment qualityAssurance imageUrl canExpire expiryDate',
);
const application = picking(
  'id version state waitingPosition offerExpiresAt rejectionReason',
  'confirm decline withdraw',
);
const announcement = picking('id subject body sentAt');
const communityDetails = picking(
  `id version name shortDescription description status rejectionReason partnerInstitutionsDetails sdgs
  memberCount isGlobal isHighlighted isForumVisible requiresJoinValidation viewerJoinStatus`,
  'manage review moderate highlight leave join edit submit handOver delete readForums writeForums',
);
const forumRow = picking('id version name description postCount', 'edit delete');
const postRow = picking(
  'id title date lastInteractionAt isLocked isHidden isUnread unreadCount firstUnreadCommentId commentCount likeCount',
);

const each = (items, make) => Promise.all(items.map(make));

/** A list as a pagination fragment asks for it. */
async function paged({ edges, pageInfo: { endCursor, hasNextPage } }, __typename, make) {
  const toEdge = async ({ node, cursor }) => ({
    node: { ...(await make(node)), __typename },
    cursor,
  });
  return { edges: await each(edges, toEdge), pageInfo: { endCursor, hasNextPage } };
}

async function finder(reads, { filter, pageSize, ...paging }) {
  const input = { ...filter, ...paging, first: pageSize, withTotal: true };
  const { nodes, totalCount } = await reads.list('Activities', input);
  const toCard = async (activity) =>
    card(activity, {
      thumbnailImage: image(activity.thumbnailImage),
      provider: named(await reads.load('Institutions', activity.providerId)),
    });
  return { activities: { totalCount, nodes: await each(nodes, toCard) } };
}

async function ownApplication(reads, id) {
  const enrollment = await reads.load('Enrollments', id);
  const assertion = await reads.load('Assertions', enrollment?.assertionId);
  return application(enrollment, { assertion: identified(assertion) });
}

async function activityDetails(reads, id) {
  const activity = await reads.load('Activities', id);
  const [community, [provider, ...institutions], [coordinator, ...others], badge, own, sent] =
    await Promise.all([
      reads.load('Communities', activity.communityId),
      each([activity.providerId, ...activity.institutionIds], (one) =>
        reads.load('Institutions', one),
      ),
      each([activity.coordinatorId, ...activity.coOrganiserIds], (one) => reads.load('Users', one)),
      reads.load('Badges', activity.badgeId),
      ownApplication(reads, activity.viewerEnrollmentId),
      reads.listBy('Announcements', 'Activities', id, { first: 20 }),
    ]);
  return details(activity, {
    thumbnailImage: image(activity.thumbnailImage),
    additionalImage: image(activity.additionalImage),
    community: named(community),
    provider: named(provider),
    institutions: institutions.map((one) => named(one)),
    coordinator: person(coordinator),
    coOrganisers: others.map((one) => person(one)),
    badge: badgePanel(badge),
    viewerEnrollment: own,
    announcements: await paged(sent, 'Announcement', (one) => announcement(one)),
  });
}

async function activityPage(reads, { id }) {
  const [viewer, activity] = await Promise.all([reads.viewer(), activityDetails(reads, id)]);
  return { viewer: identified(viewer), activity };
}

async function communityWithForums(reads, id) {
  const community = await reads.load('Communities', id);
  const [provider, forums] = await Promise.all([
    reads.load('Institutions', community.providerId),
    reads.listBy('Forums', 'Communities', id, { first: 20 }),
  ]);
  return communityDetails(community, {
    thumbnailImage: image(community.thumbnailImage),
    images: community.images.map(({ fileId, url }) => ({ fileId, url })),
    provider: named(provider),
    forums: { nodes: forums.nodes.map((one) => forumRow(one)) },
  });
}

async function postWithAuthor(reads, post) {
  const [forum, author] = await Promise.all([
    reads.load('Forums', post.forumId),
    reads.load('Users', post.authorId),
  ]);
  return postRow(post, {
    snippet: snippetOf(post.description, '').map(({ text }) => ({ text })),
    forum: named(forum),
    author: person(author, { avatar: image(author.avatar) }),
  });
}

async function forumPage(reads, { id, page, pageSize, sortField }) {
  const toRow = (post) => postWithAuthor(reads, post);
  const list = (input) => reads.list('Posts', { communityId: id, ...input });
  const [viewer, community, pinned, posts] = await Promise.all([
    reads.viewer(),
    communityWithForums(reads, id),
    list({ isPinned: true, first: 20 }).then((found) => paged(found, 'Post', toRow)),
    list({ isPinned: false, page, first: pageSize, sortField, withTotal: true }).then(
      async ({ nodes, totalCount }) => ({ totalCount, nodes: await each(nodes, toRow) }),
    ),
  ]);
  return { viewer: identified(viewer), community, pinned, posts };
}

export const PAGES = {
  FinderPageQuery: finder,
  ActivityPageQuery: activityPage,
  CommunityPageQuery: forumPage,
};
