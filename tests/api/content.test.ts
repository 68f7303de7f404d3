import { expect, test } from 'vitest';
import { articleEndpoints as articles } from '#domain/articles/contract.ts';
import { contactEndpoints as contact } from '#domain/contact/contract.ts';
import { faqEndpoints as faq } from '#domain/faq/contract.ts';
import { newsletterEndpoints as newsletters } from '#domain/newsletters/contract.ts';
import { notificationEndpoints } from '#domain/notifications/contract.ts';
import { pageEndpoints as pages } from '#domain/pages/contract.ts';
import { DAY, HOUR } from '#domain/platform/time.ts';
import { statisticsEndpoints } from '#domain/statistics/contract.ts';
import { apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { addInstitution, addStaff, addUser } from '#tests/support/people.ts';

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

test('a newsletter goes out in paced batches, once to each, in their language, and not to one who leaves', async () => {
  const institution = await addInstitution(campus);
  const readers = [];
  for (let index = 0; index < 53; index += 1)
    readers.push(await addUser(campus, { institution, language: 'ro' }));
  await addUser(campus, { institution, sendNotifications: false });
  const audience = { institutionIds: [institution.id] };
  expect(await admin.call(newsletters.countAudience, audience)).toEqual({ count: 53 });
  expect(await admin.call(newsletters.countAudience, { ...audience, roles: ['Admin'] })).toEqual({
    count: 0,
  });

  const body = both(
    '**Bold** <script>x</script> [a](javascript:x) ![pixel](https://other.example/p.png) [b](/faq)',
  );
  await admin.call(newsletters.send, { ...audience, subject: both('Spring'), body });
  await readers[0].call(notificationEndpoints.setPreferences, {
    topics: ['Newsletter'],
    delivery: 'None',
  });
  for (const done of [50, 53, 53]) {
    await campus.api.sweep();
    await campus.api.queue.drain();
    const [{ sentCount, skippedCount }] = await admin.nodes(newsletters.list);
    expect(sentCount + skippedCount).toBe(done);
  }
  expect(await campus.mailTo(readers[0].email)).toEqual([]);
  const mails = await campus.mailTo(readers[1].email);
  expect(mails).toMatchObject([{ subject: 'Spring (ro)' }]);
  expect(mails[0].html).toMatch(/<strong>Bold.*href="https:\/\/campus.example\/faq"/);
  expect(mails[0].html).not.toMatch(/<script|javascript:|<img/);
});

test('a test newsletter reaches its writer alone, and leaves no history', async () => {
  const writer = await addUser(campus, { roles: ['CommunicationAdmin'] });
  const before = await writer.nodes(newsletters.list);
  await writer.call(newsletters.send, { subject: both('Trial'), body: both('Text'), isTest: true });
  expect((await campus.mailTo(writer.email)).map(({ subject }) => subject)).toEqual(
    expect.arrayContaining(['Trial', 'Trial (ro)']),
  );
  expect(await writer.nodes(newsletters.list)).toEqual(before);
});

test('charts count only what the caller manages', async () => {
  const staff = await addStaff(campus);
  const student = await addUser(campus, {
    institution: await addInstitution(campus, { name: 'Home' }),
  });
  const activity = await publishActivity(staff, { applicationFlow: 'AutoEnrollment' });
  for (const applicant of [student, await addUser(campus)]) await apply(applicant, activity);
  const figures = async (user) =>
    Object.fromEntries(
      (await user.call(statisticsEndpoints.get)).map(({ name, rows }) => [
        name,
        rows.filter(({ count }) => count > 0),
      ]),
    );
  expect(await figures(staff.coordinator)).toMatchObject({
    ApplicationsByMonth: [{ label: '2027-03', count: 2 }],
    ApplicationsByInstitution: [
      { label: '', count: 1 },
      { label: 'Home', count: 1 },
    ],
    Mobility: [{ label: 'Home → Test University', count: 1 }],
  });
  expect(Object.values(await figures(student)).flat()).toEqual([]);
});
