import { actAs, addActivity, inDays } from './arrange.ts';

/**
 * Every route, by who opens it, with what to put for each parameter and the views that its search
 * values choose. The sweep fails when a route is missing here.
 */
export const SCREENS = {
  visitor: {
    '/': {},
    '/*': { address: '/no/such/page', notice: 'notFound' },
    '/activities': { views: ['', `?search=scool&month=${inDays(40).slice(0, 7)}`] },
    '/activities/:id': { id: 'activity' },
    '/articles': {},
    '/articles/:id': { id: 'article' },
    '/badge/:id': { id: 'assertion' },
    '/communities': {},
    '/community/:id': { id: 'community', views: ['', '?tab=forum', '?tab=members', '?tab=files'] },
    '/invitation': { views: ['?token=t'] },
    '/confirm-account': { views: ['?email=a@demo.example', '?email=a@demo.example&token=t'] },
    '/confirm-address': { views: ['?token=t'] },
    '/contact': {},
    '/faq': {},
    '/guide': {},
    '/link-expired': {},
    '/login': { views: ['', '?form=register', '?form=forgot', '?form=resend'] },
    '/partners': {},
    '/partners/:id': { id: 'institution' },
    '/privacy_policy': {},
    '/profile/:id': { id: 'user' },
    '/redirect': { views: ['?token=t'], endsAt: '/login' },
    '/reset-password': { views: ['?token=t'] },
    '/search': { views: ['?q=open'] },
    '/support': {},
    '/terms': {},
    '/transcript': { views: ['', '?code=0000'] },
    '/unsubscribe/:userId/:topic': { address: '/unsubscribe/usr_1/Newsletter' },
    '/verify': {},
  },
  Student: {
    '/digitalWallet': {},
    '/messages': { views: ['', '?tab=Sent', '?tab=Blocked'] },
    '/people': {},
    '/myActivities': {},
    '/myActivities/:id/ticket': { id: 'openDay' },
    '/myActivities/:id/feedback': { id: 'activity' },
    '/notifications': {},
    '/posts/:id': { id: 'post' },
    '/saved': {},
    '/profile': { views: ['', '?tab=account', '?tab=security', '?tab=data'] },
    '/update-password': {},
  },
  Admin: {
    '/dashboard': {},
    '/dashboard/activities': {},
    '/dashboard/activities/create': {},
    '/dashboard/activities/:id/amend': { id: 'approved' },
    '/dashboard/activities/:id/attendance': { id: 'attended' },
    '/dashboard/activities/:id/committee': { id: 'programme' },
    '/dashboard/activities/:id/edit': { id: 'draft' },
    '/dashboard/activities/:id/feedback': { id: 'approved' },
    '/dashboard/activities/:id/issue': { id: 'approved' },
    '/dashboard/activities/:id/places': { id: 'programme' },
    '/dashboard/activities/:id/results': { id: 'attended' },
    '/dashboard/activities/:id/timetable': { id: 'seminar' },
    '/dashboard/activities/:id/view': { id: 'activity' },
    '/dashboard/applicants': {},
    '/dashboard/annualReport': {},
    '/dashboard/articles': {},
    '/dashboard/assertions': {},
    '/dashboard/audit': {},
    '/dashboard/badges/:id/create': { id: 'draft' },
    '/dashboard/badges/:id/edit': { id: 'badge' },
    '/dashboard/communities': {},
    '/dashboard/communities/create': {},
    '/dashboard/communities/:id/edit': { id: 'community' },
    '/dashboard/communities/:id/insights': { id: 'community' },
    '/dashboard/communities/:id/invitations': { id: 'community' },
    '/dashboard/communityUsers': {},
    '/dashboard/reportedMessages': {},
    '/dashboard/contactMessages': {},
    '/dashboard/enquiries': {},
    '/dashboard/faq': {},
    '/dashboard/institutions': {},
    '/dashboard/institutions/:id': { id: 'institution' },
    '/dashboard/issuer': {},
    '/dashboard/security': {},
    '/dashboard/ourStudents': {},
    '/dashboard/ourStudents/results': {},
    '/dashboard/pendingActivities': {},
    '/dashboard/pendingBadges': {},
    '/dashboard/pendingCommunities': {},
    '/dashboard/profile/:id': { id: 'user' },
    '/dashboard/reports': {},
    '/dashboard/reviews': {},
    '/dashboard/sendNewsletter': {},
    '/dashboard/sendNewsletter/:id': { id: 'newsletter' },
    '/dashboard/serviceKeys': {},
    '/dashboard/serviceKeys/:id': { id: 'serviceKey' },
    '/dashboard/settings': {},
    '/dashboard/userRoles': {},
    '/dashboard/users': {},
    '/door/:id': { id: 'openDay' },
  },
};

const ITEMS = `{
  viewer { id institution { id } }
  activities(first: 1, sortField: CreationDate, sortDirection: Ascending,
    filter: { activityAvailabilityFilter: OpenForApplication }) { nodes { id } }
  programmes: activities(filter: { titlePattern: "Rivers in the City" }) { nodes { id } }
  seminars: activities(filter: { titlePattern: "The Ocean in Literature" }) { nodes { id } }
  openDays: activities(filter: { titlePattern: "Open Day at the Marine", activityAvailabilityFilter: All }) { nodes { id } }
  attended: activities(filter: { titlePattern: "Coasts in Transition", activityAvailabilityFilter: Passed }) { nodes { id } }
  articles(first: 1) { nodes { id } }
  assertions(first: 1) { nodes { id } }
  communities(filter: { namePattern: "Open Science" }) { nodes { id } }
}`;

/** Items to show, the demo's where no other test changes them, by the names that `SCREENS` uses. */
export async function findItems(request) {
  const { ask } = await actAs(request, { role: 'Student' });
  const { viewer, activities, programmes, seminars, articles, assertions, communities, ...more } =
    await ask(ITEMS);
  const community = communities.nodes[0].id;
  const { posts } = await ask(
    `{ posts(first: 1, sortDirection: Ascending, filter: { communityId: "${community}" }) { nodes { id } } }`,
  );
  const [approved, draft] = [
    await addActivity(request),
    await addActivity(request, { isDraft: true }),
  ];
  const coordinator = await actAs(request, { role: 'ActivityCoordinator' });
  const { badge } = await coordinator(
    'badgeCreate',
    { activityId: approved.id, name: approved.title },
    'badge { id }',
  );
  const editor = await actAs(request, { role: 'CommunicationAdmin' });
  const { newsletters } = await editor.ask('{ newsletters(first: 1) { nodes { id } } }');
  const admin = await actAs(request, { role: 'Admin' });
  const { serviceKeys } = await admin.ask(
    '{ serviceKeys(filter: { namePattern: "records demo" }) { nodes { id } } }',
  );
  return {
    activity: activities.nodes[0].id,
    article: articles.nodes[0].id,
    assertion: assertions.nodes[0].id,
    approved: approved.id,
    attended: more.attended.nodes[0].id,
    badge: badge.id,
    community,
    draft: draft.id,
    institution: viewer.institution.id,
    newsletter: newsletters.nodes[0].id,
    openDay: more.openDays.nodes[0].id,
    post: posts.nodes[0].id,
    programme: programmes.nodes[0].id,
    seminar: seminars.nodes[0].id,
    serviceKey: serviceKeys.nodes[0].id,
    user: viewer.id,
  };
}

/** Each address at which someone opens their screens. */
export function addressesOf(who, items) {
  return Object.entries(SCREENS[who]).flatMap(([path, { id, address, views = [''], ...rest }]) => {
    const pathname = address ?? path.replace(':id', items[id]);
    return views.map((view) => ({ path, address: pathname + view, endsAt: pathname, ...rest }));
  });
}
