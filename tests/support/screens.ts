import { readFileSync } from 'node:fs';
import { sql } from 'kysely';

export const operationsIn = (persistedQueries) =>
  Object.fromEntries(
    Object.entries(JSON.parse(persistedQueries)).flatMap(([hash, text]) => {
      const name = /^query (\w+)/.exec(text)?.[1];
      return name ? [[name, { hash, text }]] : [];
    }),
  );

/** The web client's queries, by name. */
export const OPERATIONS = operationsIn(readFileSync('web/persisted-queries.json', 'utf8'));

/**
 * Things to look at in a seeded alliance, and people to look as. Each sample starts from a random
 * award and a random comment, so popular activities and threads come up more often, and the student
 * has as much as anyone can to see on the activity's page.
 */
export async function sampleAlliance({ db }, count) {
  const { rows } = await sql`
    with awards as (select row_number() over () as n, * from (
        select id, holder_id, activity_id, enrollment_id, badge_id from assertions order by id limit ${count}) as drawn),
      threads as (select row_number() over () as n, * from (
        select post_id, forum_id from messages where id <> post_id order by id limit ${count}) as drawn)
    select awards.id as assertion_id, activity_id, enrollment_id, badge_id, post_id, forums.community_id, provider_id,
      json_build_object('student', holder_id, 'coordinator', coordinator_id,
        'admin', (select min(user_id) from user_roles where role = 'Admin')) as viewers
    from awards join threads using (n)
    join activities on activities.id = activity_id join forums on forums.id = forum_id
    order by n`.execute(db);
  return rows;
}

const list = (filter = {}, more = {}) => ({ page: 1, pageSize: 10, filter, ...more });
const picker = (filter) => ({ isOpen: true, filter });
const MANAGED = { scope: 'Managed' };
const ofActivity = ({ activityId }) => ({ id: activityId });
const ofStudent = ({ viewers }) => ({ id: viewers.student });
const finder = (filter) =>
  list(
    { activityAvailabilityFilter: 'Upcoming', communityScopeFilter: 'AllCommunities', ...filter },
    { pageSize: 12, sortField: 'PublishDate' },
  );
const community = ({ communityId }, more) => ({
  ...list({ activityAvailabilityFilter: 'Upcoming' }, { sortField: 'PublishDate' }),
  id: communityId,
  isDetails: !more,
  isForum: false,
  isMembers: false,
  isFiles: false,
  isSearching: false,
  ...more,
});
const forumSearch = (search) => (sample) =>
  community(sample, { isForum: true, isSearching: true, search });
const applicants = (filter, activityId = '') => ({
  ...list({ ...MANAGED, ...filter }, { sortField: 'ApplicationDate' }),
  activityId,
});

/** Each screen's query, with the variables that the client gives it. Queries that need none are left out. */
// oxfmt-ignore
const SCREENS = {
  finder:                     ['FinderPageQuery', () => finder()],
  'finder, by title':         ['FinderPageQuery', () => finder({ titlePattern: 'school' })],
  'finder, searched':         ['FinderPageQuery', () => ({ ...finder({ search: 'school' }), sortField: 'Relevance' })],
  'finder, mistyped':         ['FinderPageQuery', () => ({ ...finder({ search: 'climte modeling' }), sortField: 'Relevance' })],
  'finder, counted filters':  ['FinderPageQuery', () => ({ ...finder({ languages: ['English'], minEctsCredits: 3, isOpenToMe: true }), sortField: 'ClosingSoonest' })],
  'search, common word':      ['SearchPageQuery', () => ({ search: 'project', isSearching: true, pageSize: 12 })],
  suggestions:                ['SuggestionsQuery', () => ({ search: 'clim' })],
  'own home':                 ['HomePageQuery', () => ({ isSignedIn: true })],
  'own questions':            ['AskDialogQuery', ({ activityId }) => ({ activityId })],
  search:                     ['SearchPageQuery', () => ({ search: 'school', isSearching: true, pageSize: 12 })],
  activity:                   ['ActivityPageQuery', ofActivity],
  'activity, managed':        ['ActivityViewPageQuery', ofActivity],
  'activity editor':          ['ActivityEditPageQuery', ofActivity],
  'managed activities':       ['DashboardActivitiesPageQuery', () => list(MANAGED)],
  communities:                ['CommunitiesPageQuery', () => list({}, { pageSize: 12 })],
  community:                  ['CommunityPageQuery', (sample) => community(sample)],
  'community editor':         ['CommunityEditPageQuery', ({ communityId }) => ({ id: communityId })],
  'managed communities':      ['DashboardCommunitiesPageQuery', () => list(MANAGED)],
  members:                    ['MembersPageQuery', ({ communityId }) => list({ communityId })],
  forum:                      ['CommunityPageQuery', (sample) => community(sample, { isForum: true })],
  'forum, by a common word':  ['CommunityPageQuery', forumSearch('project')],
  'forum, by a rare word':    ['CommunityPageQuery', forumSearch('room417')],
  'members tab':              ['CommunityPageQuery', (sample) => community(sample, { isMembers: true })],
  'files tab':                ['CommunityPageQuery', (sample) => community(sample, { isFiles: true })],
  'community insights':       ['InsightsPageQuery', ({ communityId }) => ({ id: communityId })],
  invitations:                ['InvitationsPageQuery', ({ communityId }) => ({ id: communityId, ...list({ communityId }) })],
  invitation:                 ['InvitationPageQuery', () => ({ token: 'unknown' })],
  people:                     ['PeoplePageQuery', () => list()],
  'people, by interest':      ['PeoplePageQuery', () => list({ search: 'climate' })],
  thread:                     ['ThreadPageQuery', ({ postId }) => ({ id: postId })],
  'more comments':            ['CommentsPageQuery', ({ postId }) => ({ id: postId })],
  'my activities':            ['MyActivitiesPageQuery', () => list({}, { pageSize: 12, sortDirection: 'Ascending' })],
  applicants:                 ['ApplicantsPageQuery', ({ activityId }) => applicants({ activityId }, activityId)],
  'all applicants':           ['ApplicantsPageQuery', () => applicants()],
  'all applicants, by name':  ['ApplicantsPageQuery', () => applicants({ userNamePattern: 'exemplu-123' })],
  'every application':        ['useAllApplicationsQuery', ({ activityId }) => ({ filter: { ...MANAGED, activityId } })],
  'application form':         ['ApplyDialogQuery', ofActivity],
  'own answers':              ['AnswersDialogQuery', ({ activityId }) => ({ activityId })],
  'application, whole':       ['ApplicationDetailsQuery', ({ enrollmentId }) => ({ id: enrollmentId })],
  'application, to score':    ['ScoreButtonQuery', ({ enrollmentId }) => ({ id: enrollmentId })],
  quotas:                     ['PlacesPageQuery', ofActivity],
  committee:                  ['CommitteePageQuery', ofActivity],
  'feedback form':            ['GiveFeedbackPageQuery', ofActivity],
  'feedback summary':         ['FeedbackSummaryPageQuery', ofActivity],
  timetable:                  ['TimetablePageQuery', ofActivity],
  'more meetings':            ['TimetableMoreQuery', ofActivity],
  register:                   ['AttendancePageQuery', (sample) => ({ ...ofActivity(sample), pageSize: 25 })],
  door:                       ['DoorPageQuery', (sample) => ({ ...ofActivity(sample), pageSize: 10 })],
  ticket:                     ['TicketPageQuery', ofActivity],
  'check-in code':            ['CodeDialogQuery', ({ activityId }) => ({ activityId, occasionId: activityId })],
  'filling the places':       ['FillDialogQuery', ({ activityId }) => ({ activityId })],
  results:                    ['ResultsPageQuery', (sample) => ({ ...ofActivity(sample), pageSize: 50 })],
  transcript:                 ['TranscriptPageQuery', () => ({ code: '0'.repeat(20) })],
  wallet:                     ['WalletPageQuery', () => list({}, { pageSize: 12, sortField: 'Name' })],
  badge:                      ['AssertionPageQuery', ({ assertionId }) => ({ id: assertionId })],
  'new badge':                ['BadgeCreatePageQuery', ofActivity],
  'badge editor':             ['BadgeEditPageQuery', ({ badgeId }) => ({ id: badgeId })],
  'bulk issue':               ['BulkIssuePageQuery', ofActivity],
  'issued badges':            ['IssuedBadgesPageQuery', () => list(MANAGED, { sortField: 'CreationDate' })],
  profile:                    ['PublicProfilePageQuery', ofStudent],
  users:                      ['UsersPageQuery', () => list(MANAGED)],
  'users, by name':           ['UsersPageQuery', () => list({ ...MANAGED, namePattern: 'ioana' })],
  'user, managed':            ['ManagedUserPageQuery', ofStudent],
  'people picker':            ['personPickerQuery', () => picker({ namePattern: 'ioana' })],
  'mention picker':           ['mentionPickerQuery', ({ communityId }) => picker({ communityId, namePattern: 'ioana' })],
  'community picker':         ['communityPickerQuery', () => picker({})],
  'institution picker':       ['institutionPickerQuery', () => picker({})],
  'activity picker':          ['activityPickerQuery', () => picker(MANAGED)],
  names:                      ['useNamesQuery', ({ communityId, providerId }) => ({ ids: [communityId, providerId] })],
  partner:                    ['PartnerPageQuery', ({ providerId }) => ({ id: providerId })],
  'more of its activities':   ['PartnerActivitiesPageQuery', ({ providerId }) => ({ id: providerId })],
  'more of its communities':  ['PartnerCommunitiesPageQuery', ({ providerId }) => ({ id: providerId })],
  'more announcements':       ['AnnouncementsPageQuery', ofActivity],
  'more badges on a profile': ['ProfileBadgesPageQuery', ofStudent],
  'more pinned posts':        ['PinnedPostsPageQuery', ({ communityId }) => ({ communityId })],
  'every member':             ['useAllMembersQuery', ({ communityId }) => ({ filter: { communityId } })],
  institution:                ['InstitutionPageQuery', ({ providerId }) => ({ id: providerId })],
  article:                    ['ArticlePageQuery', () => ({ id: `art_${'0'.repeat(32)}` })],
  'newsletter, reopened':     ['ReopenedPageQuery', () => ({ id: `nwd_${'0'.repeat(32)}` })],
  terms:                      ['TextPageQuery', () => ({ name: 'Terms' })],
  'service key':              ['ServiceKeyPageQuery', () => ({ id: `key_${'0'.repeat(32)}` })],
  'audit log':                ['AuditPageQuery', () => ({ first: 25, filter: {}, actorIds: [] })],
  'annual report':            ['AnnualReportPageQuery', () => ({ from: '2026-01-01', to: '2027-12-31', isInOrder: true })],
  erasure:                    ['ErasureDialogQuery', ({ viewers }) => ({ userId: viewers.student })],
};

const described = new Set(Object.values(SCREENS).map(([operation]) => operation));

/** Those above, and every other query under its own name. */
export const SCREEN_NAMES = [
  ...Object.keys(SCREENS),
  ...Object.keys(OPERATIONS).filter((name) => !described.has(name)),
];

export function screenOf(name, sample) {
  const [operation, variablesFor] = SCREENS[name] ?? [name, () => ({})];
  return { operation, variables: variablesFor(sample) };
}
