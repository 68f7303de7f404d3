import { readdirSync } from 'node:fs';
import { parseSearch } from '#web/platform/routing/search.ts';
import { expect, test } from './support/fixtures.ts';
import { visit } from './support/router.ts';
import { addressesOf, findItems, SCREENS } from './support/screens.ts';

const title = (page) => page.getByRole('heading', { level: 1 });

/** Every feature's parsers of search values, by their exported names. */
async function allParsers() {
  const files = readdirSync('web/features', { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('/search.ts'),
  );
  const exported = [];
  for (const file of files) {
    const module = await import(`#web/features/${file}`);
    for (const [name, parsers] of Object.entries(module))
      if (name.endsWith('Search')) exported.push([`${file.split('/')[0]}.${name}`, parsers]);
  }
  return Object.fromEntries(exported);
}

const JUNK = ['\0', '{"page":-1}\n', '<script>'.repeat(600)];

test('each list has the specification’s search values and defaults, which junk also gives', async () => {
  const parsers = await allParsers();
  const [grid, rows] = [12, 10].map((pageSize) => ({ page: 1, pageSize }));
  const finder =
    'titlePattern communityId sDGs keyword offerTypes targetUsers participationModes offerFields institutions sortDirection';
  const specified = {
    'accounts.loginSearch': [{ redirect: '' }, ''],
    'accounts.updatePasswordSearch': [{ redirect: '' }, ''],
    'communities.communitiesSearch': [
      { ...grid, sortField: 'Name' },
      'namePattern sDGs myCommunitiesOnly institutions sortDirection',
    ],
    'activities.finderSearch': [
      { ...grid, activityAvailabilityFilter: 'Upcoming', communityScopeFilter: 'AllCommunities' },
      finder,
    ],
    'communities.communitySearch': [
      { ...rows, tab: 'details', activityAvailabilityFilter: 'Upcoming', sortField: 'PublishDate' },
      'forumId titlePattern offerType startDate sortDirection',
    ],
    'enrollments.myActivitiesSearch': [
      { ...grid, sortDirection: 'Ascending', sortField: 'ApplicationDate' },
      'titlePattern communityId ownerStatuses applicantStatuses offerTypes offerFields participationModes providerId keyword',
    ],
    'assertions.walletSearch': [
      { ...grid, sortDirection: 'Ascending', sortField: 'Name' },
      'namePattern',
    ],
    'notifications.notificationsSearch': [{ currentPage: 1, pageSize: 10 }, ''],
    'users.usersSearch': [{ pagination: { page: 0, pageSize: 10 } }, 'namePattern institutions'],
    'communities.dashboardSearch': [
      { ...rows, sortField: 'Name' },
      'namePattern sDGs sortDirection highlightedCommunitiesOnly',
    ],
    'badges.pendingBadgesSearch': [rows, 'titlePattern communityId providerId sDGs sortDirection'],
    'activities.dashboardSearch': [rows, `${finder} providerId status`],
    'communities.membersSearch': [rows, 'communityNamePattern userNamePattern joinStatus'],
    'selection.applicantsSearch': [
      rows,
      'activityNamePattern communityNamePattern userNamePattern applicantStatuses',
    ],
  };
  const parse = (name, values) => parseSearch(parsers[name], new URLSearchParams(values));

  for (const [name, [defaults, unset]] of Object.entries(specified)) {
    expect(parse(name), name).toMatchObject(defaults);
    for (const value of unset.match(/\w+/g) ?? [])
      expect(parse(name), name).toHaveProperty(value, undefined);
  }
  for (const [name, each] of Object.entries(parsers)) {
    for (const junk of JUNK)
      expect(
        parse(
          name,
          Object.keys(each).map((key) => [key, junk]),
        ),
        name,
      ).toEqual(parse(name));
  }
  expect(
    parse(
      'enrollments.myActivitiesSearch',
      'ownerStatuses=Rejected&applicantStatuses=Withdrawn,Accepted',
    ),
  ).toMatchObject({ ownerStatuses: undefined, applicantStatuses: ['Accepted'] });
});

test('an id that is junk, unknown or of another kind gives Page not found', async ({ open }) => {
  const page = await open({ role: 'Admin' });
  await page.goto('/terms');
  const paths = Object.values(SCREENS).flatMap(Object.keys);
  for (const path of paths.filter((each) => each.includes(':'))) {
    for (const id of ['%00%22%F0%9F%98%80', `act_${'0'.repeat(32)}`]) {
      await visit(page, path.replaceAll(/:\w+/g, id));
      await expect.soft(title(page), page.url()).toHaveText('Page not found');
    }
  }
});

test('the content pages are not available without the role for them', async ({ open }) => {
  const page = await open({ role: 'Student' });
  for (const path of ['faq', 'articles', 'sendNewsletter']) {
    await page.goto(`/dashboard/${path}`);
    await expect(title(page), path).toHaveText('Not available');
  }
});

const WITHOUT_LIST =
  /^\/(\*|login|link-expired|redirect|unsubscribe|$)|password|confirm|create|edit|amend|\/(guide|support|terms|privacy_policy|verify|contact|partners|issuer?|settings|profile|view)\b|\/(activities|articles|badge|institutions|myActivities)\/:id/;

test('values that are well formed but lead nowhere break no list', async ({ open, request }) => {
  const nothing = '0'.repeat(32);
  const search = new URLSearchParams({
    ...Object.fromEntries(
      ['titlePattern', 'namePattern', 'search', 'q'].map((name) => [name, ' %_\\😀']),
    ),
    page: 100_000,
    currentPage: 100_000,
    pageSize: 100,
    communityId: `com_${nothing}`,
    activityId: `act_${nothing}`,
    forumId: `frm_${nothing}`,
    providerId: `ins_${nothing}`,
    institutions: `ins_${nothing}`,
    startDate: '2999-12-31',
  }).toString();
  const page = await open({ role: 'Admin' });
  await page.goto('/terms');
  const items = await findItems(request);
  const lists = Object.keys(SCREENS)
    .flatMap((who) => addressesOf(who, items))
    .filter(({ path }) => !WITHOUT_LIST.test(path));
  for (const { address } of lists) {
    await visit(page, `${address}${address.includes('?') ? '&' : '?'}${search}`);
    await expect.soft(page.getByRole('navigation', { name: 'Breadcrumbs' }), address).toBeVisible();
  }
});
