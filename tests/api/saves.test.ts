import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { calendarEndpoints } from '#domain/calendars/contract.ts';
import { enquiryEndpoints as enquiries } from '#domain/enquiries/contract.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { formEndpoints } from '#domain/forms/contract.ts';
import { postEndpoints } from '#domain/forums/contract.ts';
import { homeEndpoints as home } from '#domain/home/contract.ts';
import { notificationEndpoints } from '#domain/notifications/contract.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { DAY, HOUR, MINUTE } from '#domain/platform/time.ts';
import {
  savedSearchEndpoints as searches,
  saveEndpoints as saves,
} from '#domain/saves/contract.ts';
import { userEndpoints } from '#domain/users/contract.ts';
import { amendActivity, apply, publishActivity } from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addMember, publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refused } from '#tests/support/refusal.ts';

const campus = await startCampus();
const { clock } = campus;
const staff = await addStaff(campus);

const save = (user, { id }, isSaved = true) => user.call(saves.set, { activityId: id, isSaved });
async function sweep() {
  await campus.api.sweep();
  await campus.api.queue.drain();
}

test('a saver hears once when it opens and once three days before it closes, until they apply', async () => {
  const activity = await publishActivity(staff, { title: 'Tides', offerStartDate: '2027-03-05' });
  const [saver, applicant, leaver] = [
    await addUser(campus),
    await addUser(campus),
    await addUser(campus),
  ];
  const silent = await addUser(campus, { sendNotifications: false });
  for (const user of [saver, saver, applicant, leaver, silent]) await save(user, activity);
  await save(leaver, activity, false);
  const [opened, closing] = [
    'Applications are open: Tides',
    'Applications close within three days: Tides',
  ];
  const heardAt = async (moment) => {
    clock.set(moment);
    await sweep();
    return campus.subjectsTo(saver);
  };

  // Days begin at 22:00 UTC in Bucharest.
  expect(await heardAt('2027-03-04T21:59Z')).toEqual([]);
  expect(await heardAt('2027-03-04T22:00Z')).toEqual([opened]);
  await apply(applicant, activity);
  expect(await heardAt('2027-03-12T21:59Z')).toEqual([opened]);
  expect(await heardAt('2027-03-12T22:00Z')).toEqual([opened, closing]);
  await amendActivity(staff, activity, { offerEndDate: '2027-03-25' });
  expect(await heardAt('2027-03-14T10:00Z')).toEqual([opened, closing]);
  expect(await heardAt('2027-03-24T10:00Z')).toEqual([opened, closing, closing]);
  expect(await campus.subjectsTo(applicant)).not.toContain(closing);
  expect([await campus.subjectsTo(leaver), await campus.subjectsTo(silent)]).toEqual([[], []]);
});

test('saved deadlines are in the personal calendar until the person applies', async () => {
  const [user, activity] = [
    await addUser(campus),
    await publishActivity(staff, { title: 'Reefs' }),
  ];
  await save(user, activity);
  const { url } = await user.call(calendarEndpoints.setFeed, { isEnabled: true });
  const events = async () =>
    ICAL.Component.fromString(
      await (await campus.visitor.fetch(url.replace(PUBLIC_URL, ''))).text(),
    )
      .getAllSubcomponents('vevent')
      .map((event) =>
        ['dtstart', 'summary'].map((name) => event.getFirstPropertyValue(name)).join(' '),
      );
  expect(await events()).toEqual([
    '2027-02-20 Applications open: Reefs',
    '2027-03-15 Last day to apply: Reefs',
  ]);
  await apply(user, activity);
  expect(await events()).toEqual([]);
  expect(await user.nodes(saves.list, { hasDeadline: true })).toEqual([]);
  expect(await user.nodes(saves.list)).toMatchObject([{ id: activity.id }]);
});

test('new matches of saved searches come once, in a digest that can be left', async () => {
  clock.advance(30 * DAY);
  const user = await addUser(campus);
  const publish = async (title, fields) => {
    clock.advance(MINUTE);
    await publishActivity(staff, { title, periodEndDate: '2027-12-01', ...fields });
  };
  await publish('Old volcano');
  await user.call(searches.create, {
    name: 'One',
    filter: { search: 'volcanoes', languages: ['English'] },
  });
  await user.call(searches.create, { name: 'Two', filter: { titlePattern: 'new volcano' } });
  await user.call(searches.create, { name: 'No typo', filter: { search: 'geysor' } });
  await publish('New volcano');
  await publish('French volcano', { languages: ['French'] });
  await publish('Geyser');
  for (const wait of [HOUR, DAY, DAY]) {
    clock.advance(wait);
    await sweep();
  }
  const mails = await campus.mailTo(user.email);
  expect(mails.map(({ subject }) => subject)).toEqual(['Your daily digest']);
  expect(mails[0].text.match(/New for your saved search: [\w ]+/g)).toEqual([
    'New for your saved search: New volcano',
  ]);

  const token = await campus.mailedToken(user.email);
  await campus.visitor.call(notificationEndpoints.unsubscribe, {
    userId: user.id,
    notificationType: 'Digest',
    token,
  });
  await publish('Last volcano');
  for (const wait of [HOUR, DAY]) {
    clock.advance(wait);
    await sweep();
  }
  expect(await campus.subjectsTo(user)).toHaveLength(1);
  expect(await user.nodes(notificationEndpoints.list)).toHaveLength(2);
});

test('searches saved together stop at the limit, and the same filter is saved once', async () => {
  const user = await addUser(campus);
  const create = (search, name = search) =>
    user.call(searches.create, { name, filter: { search } });
  const tries = Array.from({ length: LIMITS.saved.searches + 2 }, (_, number) =>
    create(`a&b ${number}`),
  );
  const failed = (await Promise.allSettled(tries)).flatMap(({ reason }) => reason?.code ?? []);
  expect(failed).toEqual(['TOO_MANY_SAVED', 'TOO_MANY_SAVED']);
  const [{ id, name, path }] = await user.call(searches.list);
  expect(new URL(path, PUBLIC_URL).searchParams.get('search')).toBe(name);
  expect(await create(name, 'Renamed')).toMatchObject({ id, name: 'Renamed' });
});

test('a question reaches the organisers and is answered once, with no address given away', async () => {
  const [own, asker] = [await addStaff(campus), await addUser(campus)];
  const { id: activityId } = await publishActivity(own, { title: 'Caves' });
  const ask = () => asker.call(enquiries.send, { activityId, question: '<b>Is it dark?</b>' });
  const { id } = await ask();
  const asked = (await campus.mailTo(own.coordinator.email)).at(-1);
  expect([asked.subject, asked.text]).toEqual([
    'A question about Caves',
    expect.stringContaining('<b>Is it dark?</b>'),
  ]);
  expect(await own.coordinator.call(home.getDuties)).toEqual([{ kind: 'Enquiries', count: 1 }]);

  await own.coordinator.call(enquiries.answer, { id, answer: 'Very.' });
  await refused(own.coordinator.call(enquiries.answer, { id, answer: 'No.' }), 'ALREADY_ANSWERED');
  const [answered] = await campus.mailTo(asker.email);
  expect(answered.text).toContain('Very.');
  expect(JSON.stringify(answered)).not.toContain(own.coordinator.email);
  expect(JSON.stringify(asked)).not.toContain(asker.email);
  expect(await own.coordinator.call(home.getDuties)).toEqual([]);

  for (let more = 0; more < 4; more += 1) await ask();
  await refused(ask(), 'RATE_LIMITED');
});

test('the agenda puts what needs someone before what comes next', async () => {
  const user = await addUser(campus);
  const questions = [
    { key: 'diet', kind: 'ShortText', label: 'Diet', isRequired: true, stage: 'PlaceConfirmed' },
  ];
  const joined = await publishActivity(staff, { applicationFlow: 'AutoEnrollment', questions });
  const [begun, offered, applied] = [
    await publishActivity(staff),
    await publishActivity(staff),
    await publishActivity(staff),
  ];
  await apply(user, joined);
  await apply(user, applied);
  await user.call(formEndpoints.saveDraft, { activityId: begun.id, reason: 'Be' });
  await staff.coordinator.call(enrollmentEndpoints.invite, {
    activityId: offered.id,
    userId: user.id,
  });
  expect(
    (await user.call(home.getAgenda)).map(({ kind, activityId }) => [kind, activityId]),
  ).toEqual([
    ['Offer', offered.id],
    ['Draft', begun.id],
    ['Answers', joined.id],
    ['Activity', joined.id],
  ]);
});

test('suggestions follow interests, goals and level, and say which; discussions follow membership', async () => {
  const community = await publishCommunity(campus, { sdgs: ['LifeOnLand'] });
  const user = await addMember(campus, community);
  await user.call(userEndpoints.update, {
    id: user.id,
    expectedVersion: 1,
    studyLevel: 'Master',
    keywords: ['bees'],
  });
  const add = async (fields) => (await publishActivity(staff, fields)).id;
  const level = await add({ targetUsers: ['MastersStudent'] });
  const goal = await add({ sdgs: ['LifeOnLand'] });
  const interest = await add({ title: 'The wild bee', keywords: ['pollen'] });
  const doctoral = await add({ title: 'Bees', keywords: ['pollen'], targetUsers: ['PhdFellow'] });
  await add({ title: 'Bees', eligibleStudyLevels: ['Bachelor'] });
  expect(await user.call(home.getSuggestions)).toEqual([
    { activityId: interest, interest: 'bees', goal: null, isForTheirLevel: false },
    { activityId: goal, interest: null, goal: 'LifeOnLand', isForTheirLevel: false },
    { activityId: level, interest: null, goal: null, isForTheirLevel: true },
  ]);
  const [{ similarIds }] = await campus.visitor.call(home.getSimilar, { ids: [interest] });
  expect(similarIds[0]).toBe(doctoral);

  const post = await community.owner.call(postEndpoints.create, {
    forumId: community.forumId,
    title: 'Hives',
    description: 'Hi.',
  });
  expect([
    await user.call(home.getDiscussions),
    await staff.coordinator.call(home.getDiscussions),
  ]).toEqual([[post.id], []]);
});
