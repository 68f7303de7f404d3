import { expect, test } from 'vitest';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { newsletterEndpoints as newsletters } from '#domain/newsletters/contract.ts';
import { draftEndpoints as drafts } from '#domain/newsletters/drafts.ts';
import { notificationEndpoints } from '#domain/notifications/contract.ts';
import { newId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { roleEndpoints } from '#domain/roles/contract.ts';
import { versionOf } from '#tests/support/activities.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { addInstitution, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const editor = await addUser(campus, { roles: ['CommunicationAdmin'] });
const both = (en) => ({ en, ro: `${en} (ro)` });
const issue = (subject) => ({ subject: both(subject), body: both('Text') });
const sentAs = async (subject) =>
  (await editor.nodes(newsletters.list)).filter((each) => each.subject.en === subject);

async function addReaders(...people) {
  const institution = await addInstitution(campus);
  const readers = [];
  for (const person of people) readers.push(await addUser(campus, { institution, ...person }));
  return { readers, institutionIds: [institution.id] };
}

test.each([
  [{ communityIds: [GLOBAL_COMMUNITY_ID] }, [1, 1, 1]],
  [{ roles: ['None'] }, [1, 1, 0]],
  [{ roles: ['None', 'Student'] }, [1, 1, 1]],
  [{ roles: ['Student'] }, [0, 0, 1]],
])('%j reaches those without a role, a requester and a student: %j', async (choice, mails) => {
  const { readers, institutionIds } = await addReaders({}, {}, { roles: ['Student'] });
  await readers[1].call(roleEndpoints.add, { addRole: 'Student' });
  const audience = { institutionIds, ...choice };
  const { count } = await editor.call(newsletters.countAudience, audience);
  await editor.call(newsletters.send, { ...issue('News'), ...audience });
  await campus.api.sweep();
  const received = await Promise.all(readers.map((reader) => campus.subjectsTo(reader)));
  expect(received.map(({ length }) => length)).toEqual(mails);
  expect(count).toBe(received.flat().length);
});

test('a send to nobody is refused, and keeps its draft', async () => {
  const { institutionIds } = await addReaders({ sendNotifications: false });
  const content = { ...issue('Void'), institutionIds };
  const draft = await editor.call(drafts.save, content);
  await expect(
    editor.call(drafts.save, { ...versionOf(draft), ...content, sendTo: 'Audience' }),
  ).rejects.toMatchObject({ code: 'AUDIENCE_EMPTY' });
  expect([await sentAs('Void'), await editor.get(drafts, draft.id)]).toEqual([[], draft]);
});

test('an incomplete draft is kept, tested once complete, and sent only once', async () => {
  const { readers, institutionIds } = await addReaders({});
  const begun = { subject: { en: 'Autumn', ro: '' }, body: both('Text'), institutionIds };
  const first = await editor.call(drafts.save, begun);
  const save = (draft, input) => editor.call(drafts.save, { ...versionOf(draft), ...input });
  await expect(save(first, { ...begun, sendTo: 'Audience' })).rejects.toMatchObject({
    details: [{ field: 'subject.ro' }],
  });

  const whole = { ...issue('Autumn'), institutionIds };
  const second = await save(first, { ...whole, sendTo: 'Writer' });
  expect(await campus.subjectsTo(editor)).toEqual(
    expect.arrayContaining(['Autumn', 'Autumn (ro)']),
  );
  await expect(save(first, whole)).rejects.toMatchObject({ code: 'VERSION_CONFLICT' });

  const sends = await Promise.allSettled(
    [1, 2].map(() => save(second, { ...whole, sendTo: 'Audience' })),
  );
  expect(sends.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['NOT_FOUND']);
  await campus.api.sweep();
  expect(await campus.subjectsTo(readers[0])).toEqual(['Autumn']);
  expect(await sentAs('Autumn')).toMatchObject([{ audience: { institutionIds, roles: [] } }]);
  expect(await editor.get(drafts, first.id)).toBeUndefined();
});

test('drafts are listed by their last save, and can be deleted', async () => {
  const savedSince = campus.clock.advance(1).time;
  const { id } = await editor.call(drafts.save, issue('Winter'));
  expect(await editor.nodes(drafts.list, { savedSince })).toMatchObject([{ id }]);
  await editor.call(drafts.delete, { id });
  expect(await editor.nodes(drafts.list, { savedSince })).toEqual([]);
});

test('there are never more drafts than their page shows', async () => {
  const draft = await editor.call(drafts.save, issue('Spring'));
  const room = LIMITS.newsletterDrafts - (await editor.nodes(drafts.list)).length;
  const copies = Array.from({ length: room }, () => ({ ...draft, id: newId('NewsletterDraft') }));
  await campus.ctx.db.insertInto('newsletterDrafts').values(copies).execute();

  await expect(editor.call(drafts.save, issue('Summer'))).rejects.toMatchObject({
    code: 'TOO_MANY_DRAFTS',
  });
  await editor.call(drafts.save, { ...versionOf(draft), ...issue('Late spring') });
  await editor.call(drafts.delete, { id: draft.id });
  expect(await editor.call(drafts.save, issue('Summer'))).toHaveProperty('id');
  await campus.ctx.db.deleteFrom('newsletterDrafts').execute();
});

test('stopping spares those who wait and those whose mail is being retried', async () => {
  const { readers, institutionIds } = await addReaders(...Array.from({ length: 52 }, () => ({})));
  await editor.call(newsletters.send, { ...issue('Oops'), institutionIds });
  const [{ id }] = await sentAs('Oops');
  await campus.api.sweep();
  await campus.api.queue.drain();
  expect(await editor.call(newsletters.stop, { id })).toMatchObject({
    stoppedAt: START,
    sentCount: 50,
    skippedCount: 2,
  });
  await campus.api.sweep();
  const received = await Promise.all(readers.map((reader) => campus.subjectsTo(reader)));
  expect(received.flat()).toHaveLength(50);
  await expect(editor.call(newsletters.stop, { id })).rejects.toMatchObject({
    code: 'NEWSLETTER_FINISHED',
  });

  const late = await addReaders({});
  await editor.call(newsletters.send, { ...issue('Late'), institutionIds: late.institutionIds });
  await campus.whileMailIsDown(async () => {
    await campus.api.sweep();
    await campus.api.queue.drain();
    await editor.call(newsletters.stop, { id: (await sentAs('Late'))[0].id });
  });
  const admin = await addUser(campus, { roles: ['Admin'] });
  await admin.call(notificationEndpoints.retry);
  expect(await campus.subjectsTo(late.readers[0])).toEqual([]);
});
