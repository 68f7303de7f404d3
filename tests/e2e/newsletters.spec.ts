import { actAs, addCommunities, signUp, unique } from './support/arrange.ts';
import { loseAnswer } from './support/calls.ts';
import { button, choose, fill, heading, link } from './support/controls.ts';
import { expect, mailTo, test } from './support/fixtures.ts';

const itemOf = (page, text) => page.getByRole('listitem').filter({ hasText: text });

test('a newsletter is drafted, tried, confirmed with a fresh count, sent and reopened', async ({
  open,
  request,
}) => {
  const [subject, name] = [unique(), `Readers ${unique()}`];
  const [communityId] = await addCommunities(request, [name], { requiresJoinValidation: false });
  const page = await open({ role: 'CommunicationAdmin' });
  const dialog = page.getByRole('dialog');
  await page.goto('/dashboard/sendNewsletter');
  await fill(page, { 'Subject in English': subject });
  await page.getByRole('combobox', { name: 'Only these communities' }).fill(name);
  await page.getByRole('option', { name }).click();
  await choose(page, 'Only these roles', 'People without a role');
  await button(page, 'Send the newsletter').click();
  await expect(page.getByRole('textbox', { name: 'Text in Romanian' })).toHaveAttribute(
    'aria-invalid',
    'true',
  );
  await button(page, 'Save as a draft').click();
  await expect(heading(page, 'Newsletter draft')).toBeVisible();

  await page.goto('/dashboard/sendNewsletter');
  await link(page, subject).click();
  await expect(heading(page, 'Newsletter draft')).toBeVisible();
  await fill(page, {
    'Subject in Romanian': subject,
    'Text in English': 'Hi',
    'Text in Romanian': 'Salut',
  });
  await button(page, 'Send me a test').click();
  await mailTo(request, 'communicationadmin@demo.example', subject);
  await button(page, 'Send the newsletter').click();
  await expect(dialog).toContainText('Recipients: 0');
  await expect(button(dialog, 'Send the newsletter')).toBeDisabled();
  await button(dialog, 'Cancel').click();

  const reader = await signUp(request, 'Rita');
  await (
    await actAs(request, reader)
  )('communityJoin', { communityId, acceptedTerms: true });
  await button(page, 'Send the newsletter').click();
  for (const text of [name, 'People without a role', 'Recipients: 1'])
    await expect(dialog).toContainText(text);
  await loseAnswer(page, 'NewsletterFormMutation');
  await button(dialog, 'Send the newsletter').click();
  await expect(page.getByRole('alert').filter({ hasText: 'reached' })).toBeVisible();
  await button(page, 'Send the newsletter').click();
  await button(dialog, 'Send the newsletter').click();
  await expect(itemOf(page, subject)).toContainText('1 of 1 sent', { timeout: 30_000 });

  await link(itemOf(page, subject), 'Reopen').click();
  await expect(heading(page, 'Copy of a newsletter')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Text in Romanian' })).toHaveText('Salut');
  await expect(page.getByText('Recipients: 1', { exact: true })).toBeVisible();
});
