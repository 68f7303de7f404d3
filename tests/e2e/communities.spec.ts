import { versionOf } from '#tests/support/activities.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { actAs, unique } from './support/arrange.ts';
import { button, choose, field, fill, fromMenu, heading, link, row } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const dialog = (page) => page.getByRole('dialog');
const message = (page, text) => page.getByRole('article').filter({ hasText: text });
const picture = { name: 'Map.svg', mimeType: 'image/svg+xml', buffer: PICTURE };
const isLoaded = (image) => image.evaluate((element) => element.naturalWidth > 0);

async function confirm(scope, page, name) {
  await button(scope, name).click();
  await button(dialog(page), name).click();
}

/** Holds the next request that carries `text`, until the returned function lets it fail. */
async function holdRequest(page, text) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/graphql', async (route) => {
    if (!route.request().postData().includes(text)) return route.fallback();
    await released;
    await route.abort();
  });
  return async () => {
    release();
    await page.unrouteAll({ behavior: 'wait' });
  };
}

test('an owner, an approver, a member and a moderator run a community', async ({ open }) => {
  test.slow();
  const name = `Stargazers ${Date.now()}`;
  const owner = await open({ role: 'CommunityCoordinator' });
  const member = await open({ role: 'None' });
  const moderator = await open({ role: 'CommunityModerator' });
  let [address, thread] = ['', ''];

  await test.step('the owner drafts and submits it', async () => {
    await owner.goto('/dashboard/communities');
    await link(owner, 'Create a community').click();
    await fill(owner, { Name: name, 'Short description': 'Look up.' });
    await button(owner, 'Submit for approval').click();
    await expect(field(owner, 'Description')).toHaveAccessibleDescription(
      'Description is mandatory',
    );
    await fill(owner, { Description: 'We watch the sky.' });
    await owner.getByRole('combobox', { name: 'Goals' }).click();
    await owner.getByRole('option').first().click();
    await owner.getByLabel('A moderator approves each new member').check();
    await owner.getByLabel('Anyone may read the forums').uncheck();
    await button(owner, 'Submit for approval').click();
    await expect(heading(owner, name)).toBeVisible();
    address = new URL(owner.url()).pathname;
    await member.goto(address);
    await expect(heading(member, 'Page not found')).toBeVisible();
  });

  await test.step('the approver previews it, asks for changes, then approves', async () => {
    const approver = await open({ role: 'OfferApprover' });
    await approver.goto('/dashboard/pendingCommunities');
    await link(approver, name).click();
    await expect(approver.getByText('We watch the sky.')).toBeVisible();
    await button(approver, 'Request changes').click();
    await fill(approver, { Reason: 'Say when you meet.' });
    await button(dialog(approver), 'Request changes').click();
    await expect(approver.getByText('This is a draft.')).toBeVisible();

    await owner.reload();
    await expect(owner.getByText('Say when you meet.')).toBeVisible();
    await link(owner, 'Edit').click();
    await fill(owner, { Description: 'We watch the sky on Fridays.' });
    await button(owner, 'Submit for approval').click();
    await expect(owner.getByText('This community awaits approval.')).toBeVisible();
    await approver.reload();
    await button(approver, 'Approve').click();
    await expect(button(approver, 'Join the community')).toBeVisible();
  });

  await test.step('someone asks to join, and the moderator accepts', async () => {
    await member.goto(`${address}?tab=forum`);
    await expect(member.getByText('Only members can read this forum.')).toBeVisible();
    await button(member, 'Join the community').click();
    await dialog(member).getByRole('checkbox').check();
    await button(member, 'Join').click();
    await expect(member.getByText('Your request is pending')).toBeVisible();

    await moderator.goto(
      `/dashboard/communityUsers?joinStatus=Pending&communityNamePattern=${name}`,
    );
    await row(moderator, name).getByRole('checkbox').check();
    await button(moderator.getByRole('group').filter({ hasText: 'selected' }), 'Accept').click();
    await expect(moderator.getByText('Nobody matches these filters.')).toBeVisible();
  });

  await test.step('the member posts with the editor, and markup stays text', async () => {
    await member.reload();
    await button(member, 'New post').click();
    await fill(member, { Title: 'Meteors', Text: 'Perseids' });
    await field(member, 'Text').press('ControlOrMeta+a');
    await button(member, 'Bold').click();
    await member.keyboard.press('ArrowRight');
    await button(member, 'Bold').click();
    await member.keyboard.type(' <b>raw</b> ');
    await dialog(member).getByRole('toolbar').locator('input[type=file]').setInputFiles(picture);
    await expect(member.getByAltText('Map')).toBeVisible();
    await button(member, 'Edit as Markdown').click();
    await expect(field(member, 'Text')).toHaveValue(/^\*\*Perseids\*\* .*!\[Map\]\(file:fil_/);
    await field(member, 'Text').press('ControlOrMeta+End');
    await member.keyboard.type(' [trap](javascript:alert(1))');
    await button(member, 'Back to the editor').click();

    await member.reload();
    await button(member, 'New post').click();
    await expect.poll(() => isLoaded(member.getByAltText('Map'))).toBe(true);
    await button(member, 'Publish').click();
    const post = message(member, /<b>raw<\/b>\s+trap/);
    await expect(post.locator('strong')).toHaveText('Perseids');
    await expect(link(post, 'trap')).toHaveCount(0);
    await expect.poll(() => isLoaded(post.getByAltText('Map'))).toBe(true);
    thread = new URL(member.url()).pathname;
  });

  await test.step('a like and a comment show at once, and are taken back if they fail', async () => {
    await owner.goto(`${address}?tab=forum`);
    await expect(row(owner, 'Meteors').getByText('New', { exact: true })).toBeVisible();
    await link(owner, 'Meteors').click();
    let fail = await holdRequest(owner, 'isLiked');
    await button(owner, 'Like: 0').click();
    await expect(button(owner, 'Like: 1')).toBeVisible();
    await fail();
    await expect(button(owner, 'Like: 0')).toBeVisible();

    fail = await holdRequest(owner, 'Cheap telescopes');
    await fill(owner, { 'Your comment': 'Cheap telescopes for sale' });
    await button(owner, 'Comment').click();
    await expect(message(owner, 'Cheap telescopes')).toBeVisible();
    await fail();
    await expect(message(owner, 'Cheap telescopes')).toHaveCount(0);
    await button(owner, 'Comment').click();
    await expect(heading(owner, '1 comment')).toBeVisible();
    await expect(field(owner, 'Your comment')).toHaveText('');
  });

  await test.step('the member finds the comment, answers with a mention, and reports it', async () => {
    await member.goto(`${address}?tab=forum`);
    await expect(link(member, '1 new comment')).toBeVisible();
    await fill(member, { 'Search the forum': 'TELESCOPES' });
    await expect(member.locator('mark')).toHaveText('telescopes');
    await link(member, 'Meteors').click();
    await expect(member).toHaveURL(/\?comment=cmt_/);

    const seller = await message(member, 'Cheap telescopes').getByRole('link').first().innerText();
    await fill(member, { 'Your comment': `No thanks, @${seller}` });
    await member.getByRole('option', { name: seller }).first().click();
    await button(member, 'Comment').click();
    await button(message(member, 'No thanks'), 'Edit').click();
    await field(member, 'Text').press('ControlOrMeta+End');
    await member.keyboard.type(' Sorry.');
    await button(member, 'Save').click();
    await expect(link(message(member, 'Sorry.'), `@${seller}`)).toBeVisible();

    await button(message(member, 'Cheap telescopes'), 'Report').click();
    await fill(member, { 'What is wrong with it?': 'Advertising' });
    await button(member, 'Send the report').click();
    await expect(dialog(member)).toHaveCount(0);
  });

  await test.step('the moderator hides it, and pins and locks the thread', async () => {
    await moderator.goto('/dashboard/reports');
    await button(row(moderator, name), 'Hide the message').click();
    await expect(row(moderator, name)).toHaveCount(0);
    await moderator.goto(thread);
    await button(moderator, 'Pin').click();
    await button(moderator, 'Lock').click();
    await expect(button(moderator, 'Unpin')).toBeVisible();
    await expect(button(moderator, 'Unlock')).toBeVisible();

    await member.goto(thread);
    await expect(member.getByText('This thread is locked.')).toBeVisible();
    await expect(message(member, 'Cheap telescopes')).toHaveCount(0);
    await expect(field(member, 'Your comment')).toHaveCount(0);
  });

  await test.step('the owner gives a role, the member leaves, and the owner deletes it', async () => {
    await owner.goto(address);
    await fromMenu(owner, 'Requests and roles');
    await choose(owner, 'Role', 'Moderator');
    await expect(owner.getByRole('combobox', { name: 'Role' })).toHaveText('Moderator');
    await member.goto(address);
    await fromMenu(member, 'Leave');
    await button(dialog(member), 'Leave').click();
    await expect(button(member, 'Join the community')).toBeVisible();

    await owner.goto(address);
    await fromMenu(owner, 'Delete');
    await button(dialog(owner), 'Delete').click();
    await expect(heading(owner, 'Communities dashboard')).toBeVisible();
    await moderator.reload();
    await expect(heading(moderator, 'Page not found')).toBeVisible();
  });
});

test('a long thread loads by cursor, and a comment written early stays last', async ({ open }) => {
  const page = await open({ role: 'Student' });
  await page.goto('/community/com_00000000000000000000000000000000?tab=forum');
  await button(page, 'New post').click();
  await fill(page, { Title: 'Counting', Text: 'Count with me.' });
  await button(page, 'Publish').click();
  await expect(heading(page, '0 comments')).toBeVisible();

  const postId = new URL(page.url()).pathname.split('/').at(-1);
  const answers = Array.from(
    { length: 22 },
    (_, n) =>
      `c${n}: commentCreate(input: { postId: "${postId}", text: "Number ${n + 1}." }) { userErrors { code } }`,
  );
  const authorization = `Bearer ${await page.evaluate(() => localStorage.getItem('token'))}`;
  for (const answer of answers)
    await page.request.post('/graphql', {
      headers: { authorization },
      data: { query: `mutation { ${answer} }` },
    });

  await page.reload();
  await expect(message(page, 'Number')).toHaveCount(20);
  await fill(page, { 'Your comment': 'Number 23.' });
  await button(page, 'Comment').click();
  await expect(heading(page, '23 comments')).toBeVisible();
  await button(page, 'Show more comments').click();
  await expect(message(page, 'Number')).toContainText(
    Array.from({ length: 23 }, (_, n) => `Number ${n + 1}.`),
  );

  await message(page, 'Number 22.').getByTitle('Link to this message').click();
  await expect(message(page, 'Number')).toContainText(['Number 22.', 'Number 23.']);
  await expect(message(page, 'Number')).toHaveCount(2);
  await confirm(message(page, 'Number 23.'), page, 'Delete');
  await expect(heading(page, '22 comments')).toBeVisible();
  await expect(message(page, 'Number')).toHaveCount(1);
});

test('an Admin adds a forum and hands a community over, and a fifth highlight is refused', async ({
  open,
}) => {
  const admin = await open({ role: 'Admin' });
  const name = `Bird watchers ${Date.now()}`;
  await admin.goto('/dashboard/communities/create');
  await fill(admin, { Name: name, 'Short description': 'Look up.', Description: 'Birds.' });
  await admin.getByRole('combobox', { name: 'Goals' }).click();
  await admin.getByRole('option').first().click();
  await button(admin, 'Submit for approval').click();
  await button(admin, 'Approve').click();
  await expect(button(admin, 'Approve')).toHaveCount(0);
  await fromMenu(admin, 'Highlight');
  await expect(
    admin.getByText('A maximum of 4 communities can be highlighted', { exact: true }),
  ).toBeVisible();

  await link(admin, 'Forum').click();
  await button(admin, 'Add a forum').click();
  await fill(admin, { Name: 'Owls' });
  await button(admin, 'Save').click();
  await admin.getByRole('link', { name: /^Owls/ }).click();
  await confirm(admin, admin, 'Delete the forum');
  await expect(admin.getByRole('link', { name: /^Owls/ })).toHaveCount(0);

  await fromMenu(admin, 'Hand over');
  await admin.getByRole('combobox', { name: 'New owner' }).fill('an');
  await admin.getByRole('option').first().click();
  await button(dialog(admin), 'Hand over').click();
  await fill(admin, { 'Search communities': name });
  await expect(row(admin, name)).toContainText('2 members');
});

test('two editors of a community lose nothing, to each other or to a stray link', async ({
  open,
  request,
}) => {
  const admin = await actAs(request, { role: 'Admin' });
  const { community } = await admin(
    'communityCreate',
    { name: `Rowers ${unique()}` },
    'community { id version }',
  );
  const page = await open({ role: 'Admin' });
  await page.goto(`/dashboard/communities/${community.id}/edit`);
  await fill(page, { Description: 'We row at dawn.' });
  await link(page, 'Cancel').click();
  await button(page, 'Keep editing').click();

  await admin('communityUpdate', { ...versionOf(community), shortDescription: 'On the river.' });
  await button(page, 'Save draft').click();
  await expect(page.getByRole('definition')).toHaveText('On the river.');
  await button(page, 'Keep my edits').click();
  await expect(field(page, 'Short description')).toHaveValue('On the river.');
  await button(page, 'Save draft').click();
  await expect(page).toHaveURL(`/community/${community.id}`);
  for (const text of ['On the river.', 'We row at dawn.'])
    await expect(page.getByRole('main')).toContainText(text);
});
