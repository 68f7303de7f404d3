import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { DEMO_PASSWORD } from '#api/demo/accounts.ts';
import { mentionOf } from '#domain/forums/text.ts';
import { versionOf } from '#tests/support/activities.ts';
import { actAs, addActivity, signUp, unique } from './support/arrange.ts';
import { button, choose, choosePerson, fill, heading, link, row } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const dialog = (page) => page.getByRole('dialog');

/** A new person, with a post in a new community, whose answer mentions them. */
async function addAuthor(request) {
  const person = await signUp(request, 'Leaving');
  const [author, admin] = [await actAs(request, person), await actAs(request, { role: 'Admin' })];
  const { community: draft } = await admin(
    'communityCreate',
    {
      name: `Farewells ${unique()}`,
      shortDescription: 'Goodbye.',
      description: 'Goodbye.',
      sdgs: ['NoPoverty'],
      isForumVisible: true,
      requiresJoinValidation: false,
      submitForApproval: true,
    },
    'community { id version }',
  );
  const { community } = await admin(
    'communityApprove',
    versionOf(draft),
    'community { id forums { nodes { id } } }',
  );
  await author('communityJoin', { communityId: community.id, acceptedTerms: true });
  const { post } = await author(
    'postCreate',
    { forumId: community.forums.nodes[0].id, title: 'So long', description: 'And thanks.' },
    'post { id author { id } }',
  );
  const { id } = post.author;
  const text = `Bye, ${mentionOf({ id, name: person.fullName })}`;
  await admin('commentCreate', { postId: post.id, text });
  return { ...person, id, post, community };
}

test('someone downloads their data and erases their account, and their post stays', async ({
  open,
  request,
}) => {
  test.slow();
  const { email, id, fullName, post, community } = await addAuthor(request);
  const page = await open({ email });
  await page.goto('/profile?tab=data');
  const download = page.waitForEvent('download');
  await button(page, 'Download my data').click();
  const files = unzipSync(readFileSync(await (await download).path()));
  expect(JSON.parse(Buffer.from(files['profile.json'])).profile).toMatchObject([{ email }]);

  await button(page, 'Erase my account').click();
  await fill(dialog(page), {
    'The account’s e-mail address': email,
    'Your password': DEMO_PASSWORD,
  });
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByText('Choose what happens to the badges.')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Keep them verifiable' })).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await button(page, 'Erase for good').click();
  await expect(page.getByText('The account has been erased.').first()).toBeVisible();
  await expect(page).toHaveURL('/');
  await expect(link(page.getByRole('banner'), 'Sign in')).toBeVisible();

  const reader = await open({ role: 'Admin', language: 'ro' });
  await reader.goto(`/posts/${post.id}`);
  const main = reader.getByRole('main');
  await expect(main.getByText('Fost membru', { exact: true })).toBeVisible();
  await expect(main.getByText('Bye, @Fost membru')).toBeVisible();
  await expect(main.locator(`a[href*="${id}"]`)).toHaveCount(0);
  await expect(main).not.toContainText(fullName);
  await reader.goto(`/community/${community.id}?tab=forum`);
  await expect(row(reader, 'So long')).toContainText('Fost membru');
});

test('an Admin is asked for a handover, erases another account and finds it in the audit log', async ({
  open,
  request,
}) => {
  test.slow();
  const page = await open({ role: 'Admin' });
  const { email, fullName } = await signUp(request, 'Asking');

  await test.step('a coordinator’s account names the activity to hand over', async () => {
    const { id, title } = await addActivity(request);
    await page.goto('/dashboard/users?namePattern=activitycoordinator@demo.example');
    await row(page, 'activitycoordinator@').getByRole('link').click();
    await button(page, 'Erase this account').click();
    await expect(heading(dialog(page), 'Hand over first')).toBeVisible();
    await link(dialog(page), title).click();
    await expect(page).toHaveURL(`/dashboard/activities/${id}/view`);
  });

  await test.step('the log is filtered by person, and keeps that in the address', async () => {
    await page.goto('/dashboard/audit');
    await button(page, 'Older entries').click();
    await expect(button(page, 'Newer entries')).toBeEnabled();
    // A cursor that has lost a few letters gives the newest entries.
    await page.goto(page.url().replace(/after\..{3}/, 'after.'));
    await expect(button(page, 'Newer entries')).toBeDisabled();
    await button(page, 'Older entries').click();
    await expect(button(page, 'Newer entries')).toBeEnabled();
    await choosePerson(page, 'Done by', fullName);
    await expect(page).toHaveURL(/audit\?actorId=usr_\w+$/);
    await page.reload();
    await expect(page.getByRole('combobox', { name: 'Done by' })).toHaveValue(fullName);
  });

  await test.step('the erasure is logged, without the name', async () => {
    const id = new URL(page.url()).searchParams.get('actorId');
    await page.goto(`/dashboard/profile/${id}`);
    await button(page, 'Erase this account').click();
    await page.getByRole('radio', { name: 'Revoke and delete them' }).check();
    await fill(dialog(page), {
      'The account’s e-mail address': email,
      'Your password': DEMO_PASSWORD,
    });
    await button(page, 'Erase for good').click();
    await expect(heading(page, 'Users')).toBeVisible();

    await page.goto(`/dashboard/audit?itemId=${id}`);
    await expect(row(page, 'Account: registered')).toContainText('Former member');
    await choose(page, 'Action', 'erased');
    await expect(row(page, 'Account:')).toHaveText([/Account: erased/]);
  });
});
