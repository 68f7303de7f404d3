import { expect, test } from 'vitest';
import { articleEndpoints as articles } from '#domain/articles/contract.ts';
import { contactEndpoints as contact } from '#domain/contact/contract.ts';
import { faqEndpoints as faq } from '#domain/faq/contract.ts';
import { pageEndpoints as pages } from '#domain/pages/contract.ts';
import { DAY, HOUR } from '#domain/platform/time.ts';
import { apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const { visitor } = campus;
const admin = await addUser(campus, { roles: ['Admin'] });
const both = (en) => ({ en, ro: `${en} (ro)` });

test('the FAQ keeps its order, refuses a stale edit, and deletes a topic with its questions', async () => {
  const topic = await admin.call(faq.saveTopic, { name: both('Topic'), order: 1 });
  const save = (text, order, more) =>
    admin.call(faq.saveQuestion, {
      topicId: topic.id,
      question: both(text),
      answer: both('Yes'),
      order,
      ...more,
    });
  const first = await save('First', 1);
  await save('Second', 2);
  await save('Moved', 3, versionOf(first));
  await expect(save('Stale', 0, versionOf(first))).rejects.toMatchObject({
    code: 'VERSION_CONFLICT',
  });
  expect((await visitor.call(faq.get))[0].questions.map(({ question }) => question)).toEqual([
    both('Second'),
    both('Moved'),
  ]);
  await admin.call(faq.deleteTopic, { id: topic.id });
  expect(await visitor.call(faq.getQuestions, { ids: [first.id] })).toEqual([]);
});

test('an article needs both languages, and keeps its date when it is edited', async () => {
  const input = { title: both('News'), summary: both(''), body: both('Text'), isPublished: true };
  await expect(
    admin.call(articles.save, { ...input, body: { en: 'Text', ro: '' } }),
  ).rejects.toMatchObject({ details: [{ field: 'body.ro' }] });
  const article = await admin.call(articles.save, input);
  campus.clock.advance(DAY);
  await admin.call(articles.save, { ...input, ...versionOf(article), title: both('Edited') });
  expect(await visitor.nodes(articles.list)).toMatchObject([
    { title: both('Edited'), publishedAt: START },
  ]);
});

test('edited terms get a new version, which applications record, and the old one stays', async () => {
  const update = () =>
    admin.call(pages.update, { name: 'Terms', expectedVersion: 1, body: both('New') });
  await update();
  await expect(update()).rejects.toMatchObject({ code: 'VERSION_CONFLICT' });
  expect((await visitor.call(pages.get, { name: 'Terms', version: 1 })).body.en).toContain(
    'What you agree to',
  );
  const { id } = await apply(await addUser(campus), await publishActivity(await addStaff(campus)));
  expect(
    await campus.ctx.db
      .selectFrom('enrollments')
      .select('termsVersion')
      .where('id', '=', id)
      .execute(),
  ).toEqual([{ termsVersion: 2 }]);
});

test('the contact form tells staff, never mails the sender, and is throttled', async () => {
  const message = {
    name: 'Eve',
    email: 'eve@people.example',
    subject: '<i>Help</i>',
    message: 'Please',
  };
  await expect(
    visitor.call(contact.send, { ...message, subject: 'Hi\r\nBcc: x@people.example' }),
  ).rejects.toMatchObject({ code: 'INVALID_VALUE' });
  for (let sent = 0; sent < 5; sent += 1) await visitor.call(contact.send, message);
  await expect(visitor.call(contact.send, message)).rejects.toMatchObject({ status: 429 });
  campus.clock.advance(HOUR + 1);
  await visitor.call(contact.send, message);
  expect(await admin.nodes(contact.list, { isHandled: false })).toHaveLength(6);
  expect((await campus.mailTo(admin.email)).at(-1).html).toContain('&lt;i&gt;Help');
  expect(await campus.mailTo(message.email)).toEqual([]);
});
