import { DEMO_PASSWORD } from '#api/demo/accounts.ts';
import { actAs, addCommunities, inDays, signUp, unique } from './support/arrange.ts';
import {
  button,
  choosePerson,
  field,
  fill,
  fromMenu,
  heading,
  link,
  row,
  toast,
  typeDate,
} from './support/controls.ts';
import { expect, mailTo, test } from './support/fixtures.ts';

const dialog = (page) => page.getByRole('dialog');
const linkIn = ({ text }) => /http\S+token=\S+/.exec(text)[0];
const pdf = (name, content = '%PDF-1.7') => ({
  name,
  mimeType: 'application/pdf',
  buffer: Buffer.from(content),
});

async function acceptInvitation(page, name) {
  await page.getByRole('checkbox', { name: 'I accept' }).check();
  await button(page, 'Accept the invitation').click();
  await expect(heading(page, name)).toBeVisible();
  await expect(page.getByText('You are a member')).toBeVisible();
}

test('an owner fills a new community by invitation', async ({ open, request }) => {
  const name = `Beekeepers ${unique()}`;
  const [id] = await addCommunities(request, [name], { requiresJoinValidation: true });
  const [named, linked] = [await signUp(request, 'Ioana'), await signUp(request, 'Dan')];
  const newcomer = `${unique()}@elsewhere.example`;
  const owner = await open({ role: 'CommunityCoordinator' });

  await test.step('by name and by pasted addresses, of which a faulty one is pointed out', async () => {
    await owner.goto(`/community/${id}`);
    await fromMenu(owner, 'Invite people');
    await button(owner, 'Invite people').click();
    await choosePerson(owner, 'People who have an account', named.fullName);
    const pasted = `"Nou, Radu" <${newcomer}>; other@elsewhere`;
    await fill(owner, { 'E-mail addresses': pasted });
    await button(owner, 'Send the invitations').click();
    await expect(owner.getByText('“other@elsewhere” is not an e-mail address')).toBeVisible();
    await expect(field(owner, 'E-mail addresses')).toHaveValue(pasted);
    await fill(owner, { 'E-mail addresses': `${pasted}.example` });
    await button(owner, 'Send the invitations').click();
    await expect(toast(owner, '3 invitations sent.')).toBeVisible();
  });

  const ioana = await open(named);
  await test.step('the person who was named follows her notification', async () => {
    await mailTo(request, named.email, 'invited');
    await ioana.goto('/notifications');
    await ioana.getByRole('link', { name: /You are invited/ }).click();
    await button(ioana, 'Accept the invitation').click();
    await expect(ioana.getByText('You must accept the terms of use')).toBeVisible();
    await acceptInvitation(ioana, name);
  });

  await test.step('someone without an account registers, and is led back to it', async () => {
    const page = await open();
    await page.goto(linkIn(await mailTo(request, newcomer, 'invited')));
    await link(page, 'Create an account').click();
    await page.locator('[name=name]').fill('Radu');
    const signIn = async () => {
      await page.locator('[name=email]').fill(newcomer);
      await page.locator('[name=password]').fill(DEMO_PASSWORD);
      await page.keyboard.press('Enter');
    };
    await signIn();
    await page.goto(linkIn(await mailTo(request, newcomer, 'Confirm')));
    await page.getByRole('main').locator('button[type=submit]').click();
    await signIn();
    await acceptInvitation(page, name);
  });

  await test.step('a link for one person is used up by the first', async () => {
    await button(owner, 'Make a link').click();
    await fill(owner, { 'Most people who can use it': '1' });
    await button(owner, 'Make the link').click();
    const address = await field(owner, 'Link to share').inputValue();
    const [dan, late] = [await open(linked), await open({ role: 'None' })];
    for (const page of [dan, late]) await page.goto(address);
    await acceptInvitation(dan, name);
    await late.getByRole('checkbox', { name: 'I accept' }).check();
    await button(late, 'Accept the invitation').click();
    await expect(late.getByText('This invitation has been used up.')).toBeVisible();
  });

  await test.step('the owner sees and exports them, and a member mutes it', async () => {
    await owner.goto(`/community/${id}?tab=members`);
    for (const member of [named.fullName, linked.fullName, 'Radu'])
      await expect(heading(owner, member)).toBeVisible();
    await fromMenu(owner, 'How it is going');
    await expect(heading(owner, '4 new members')).toBeVisible();
    const [download] = await Promise.all([
      owner.waitForEvent('download'),
      button(owner, 'CSV')
        .or(owner.getByRole('button', { name: /CSV/ }))
        .click(),
    ]);
    expect(download.suggestedFilename()).toBe('members.csv');
    await fromMenu(ioana, 'Mute');
    await expect(ioana.getByText('Muted', { exact: true })).toBeVisible();
  });
});

test('a researcher finds and reaches a colleague by interest', async ({ open, request }) => {
  const [colleague, researcher, interest] = [
    await signUp(request, 'Elif'),
    await signUp(request, 'Marco'),
    `dendro${unique()}`,
  ];
  const [communityId] = await addCommunities(request, [`Tree rings ${interest}`]);
  for (const person of [colleague, researcher])
    await (
      await actAs(request, person)
    )('communityJoin', { communityId, acceptedTerms: true });
  const self = await actAs(request, colleague);
  const { viewer } = await self.ask('{ viewer { id version } }');
  await self('userUpdate', {
    id: viewer.id,
    expectedVersion: viewer.version,
    keywords: [interest],
  });

  const [elif, marco] = [await open(colleague), await open(researcher)];
  await marco.goto('/people');
  await button(marco, 'No, thank you').click();
  await fill(marco, { 'Name, interest or keyword': interest });
  await expect(marco.getByText('Nobody who is listed matches this.')).toBeVisible();
  await elif.goto('/people');
  await button(elif, 'List me').click();
  await expect(row(elif, 'Write a message').first()).toBeVisible();
  await expect(heading(elif, 'May colleagues find you?')).toHaveCount(0);

  await marco.reload();
  await link(marco, colleague.fullName).click();
  await expect(link(marco, `Tree rings ${interest}`)).toBeVisible();
  await button(marco, 'Write a message').click();
  await fill(marco, { Subject: 'Oak samples', Message: 'Could we compare ours?' });
  // The first answer is lost on its way back, and the second try must not send it twice.
  await marco.route('**/graphql', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(marco, 'Send').click();
  await expect(dialog(marco).getByRole('alert')).toBeVisible();
  await button(marco, 'Send').click();
  await expect(toast(marco, 'Your message is sent.')).toBeVisible();
  expect(await marco.content()).not.toContain(colleague.email);
  expect(JSON.stringify(await mailTo(request, colleague.email, 'Oak samples'))).not.toContain(
    researcher.email,
  );

  await elif.goto('/messages');
  await expect(row(elif, 'Oak samples')).toHaveCount(1);
  await button(elif, 'Reply').click();
  await fill(elif, { Message: 'Gladly.' });
  await button(elif, 'Send').click();
  expect((await mailTo(request, researcher.email, 'Oak samples')).text).toContain('Gladly.');

  await button(elif, 'Report').click();
  await fill(elif, { Reason: interest });
  await button(dialog(elif), 'Report').click();
  await button(elif, 'Block').click();
  await button(dialog(elif), 'Block').click();
  await expect(button(elif, 'Unblock')).toBeVisible();
  const admin = await open({ role: 'Admin' });
  await admin.goto('/dashboard/reportedMessages');
  await button(row(admin, interest), 'Close the report').click();
  await expect(row(admin, interest)).toHaveCount(0);
});

test('a question with a file and a poll is voted on and answered', async ({ open, request }) => {
  const [communityId] = await addCommunities(request, [`Voters ${unique()}`]);
  await (
    await actAs(request, { role: 'Student' })
  )('communityJoin', { communityId, acceptedTerms: true });
  const [owner, member] = [
    await open({ role: 'CommunityCoordinator' }),
    await open({ role: 'Student' }),
  ];
  await owner.goto(`/community/${communityId}?tab=forum`);
  await button(owner, 'New post').click();
  await fill(owner, { Title: 'Where shall we meet?', Text: 'See the plan.' });
  await owner
    .locator('input[accept*=pdf]')
    .setInputFiles([pdf('False.pdf', 'MZ'), pdf('Plan.pdf')]);
  await expect(owner.getByText('False.pdf: This file is not what its name says')).toBeVisible();
  await expect(button(owner, 'Remove: Plan.pdf')).toBeVisible();
  await owner.getByLabel('This is a question').check();
  await owner.getByLabel('Add a poll').check();
  await fill(owner, { Choices: 'Library' });
  await typeDate(owner, 'Closing day', inDays(3));
  await button(owner, 'Publish').click();
  await expect(owner.getByText('A poll needs two choices or more')).toBeVisible();

  await owner.reload();
  await button(owner, 'New post').click();
  await expect(field(owner, 'Text')).toHaveText('See the plan.');
  await fill(owner, { Choices: 'Library\nGarden' });
  await button(owner, 'Publish').click();
  await expect(owner.getByText(/Closes on .* 23:59/)).toBeVisible();

  await member.goto(owner.url());
  const [download] = await Promise.all([
    member.waitForEvent('download'),
    member.getByRole('link', { name: /^Plan.pdf/ }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('Plan.pdf');
  await member.getByRole('radio', { name: 'Library' }).check();
  await button(member, 'Vote').click();
  await expect(member.getByText('1 voter')).toBeVisible();
  await button(member, 'Quote').click();
  await expect(field(member, 'Your comment').locator('blockquote')).toContainText('See the plan.');
  await expect(field(member, 'Your comment')).toBeFocused();
  await member.keyboard.type('The garden is shut.');
  await button(member, 'Comment').click();
  await expect(heading(member, '1 comment')).toBeVisible();
  await expect(member.getByRole('article').locator('blockquote + p')).toHaveText(
    'The garden is shut.',
  );

  await owner.reload();
  await button(owner, 'Accept as the answer').click();
  await expect(link(owner, 'Go to the accepted answer')).toBeVisible();
  await button(owner, 'Close the poll').click();
  await button(dialog(owner), 'Close the poll').click();
  await expect(owner.getByText('Closed on')).toBeVisible();
  await member.getByRole('radio', { name: 'Garden' }).check();
  await button(member, 'Change my vote').click();
  await expect(toast(member, 'This poll is closed.')).toBeVisible();
  await expect(member.getByRole('radio', { name: 'Library' })).toBeChecked();

  await member.goto(`/community/${communityId}?tab=files&search=plan`);
  await expect(link(row(member, 'Plan.pdf'), 'Where shall we meet?')).toBeVisible();
});
