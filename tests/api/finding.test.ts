import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { activityFacetsEndpoint as facets } from '#domain/activities/facets.ts';
import { organisingEndpoints } from '#domain/activities/organising.ts';
import { articleEndpoints } from '#domain/articles/contract.ts';
import { faqEndpoints } from '#domain/faq/contract.ts';
import { messageEndpoints, postEndpoints } from '#domain/forums/contract.ts';
import { institutionEndpoints } from '#domain/institutions/contract.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { searchEndpoints as searches } from '#domain/search/contract.ts';
import { userEndpoints } from '#domain/users/contract.ts';
import { amendActivity, COMPLETE_ACTIVITY, publishActivity } from '#tests/support/activities.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { publishCommunity } from '#tests/support/communities.ts';
import { addInstitution, addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const { visitor } = campus;
const staff = await addStaff(campus);
const admin = await addUser(campus, { roles: ['Admin'] });

const titles = async (request, by = visitor) =>
  (await by.nodes(activities.list, request)).map(({ title }) => title);
const written = (parts) =>
  parts.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join('');
const hits = async (search, by = visitor, more = {}) =>
  (await by.nodes(searches.list, { search, ...more })).map(({ title }) => written(title));

test('a match in the title outranks keywords, the place and any number in the description', async () => {
  await publishActivity(staff, { title: 'Described', description: 'A glacier. '.repeat(200) });
  await publishActivity(staff, { title: 'Melting glaciers' });
  await publishActivity(staff, { title: 'Placed', location: 'Glacier Hall' });
  await publishActivity(staff, { title: 'Tagged', keywords: ['glacier'] });
  const order = ['Tagged', 'Placed', 'Described'];
  expect(await titles({ search: 'glacier', sortField: 'Relevance' })).toEqual([
    'Melting glaciers',
    ...order,
  ]);
  expect(await hits('glacier')).toEqual(['Melting [glaciers]', ...order]);
  const [, , placed] = await visitor.nodes(searches.list, { search: 'glacier' });
  expect(written(placed.snippet)).toBe('[Glacier] Hall');
});

test('a typo is forgiven, and said to be, only when nothing else matches', async () => {
  await publishActivity(staff, { title: 'Summit of universities' });
  const read = async (search) => [
    (await visitor.call(facets, { search })).correctedSearch,
    await titles({ search }),
  ];
  expect(await read('university sumimt')).toEqual([
    'university summit',
    ['Summit of universities'],
  ]);
  expect(await read('summer university')).toEqual([null, []]);
  expect(await hits('summi')).toEqual(['[Summit] of universities']);
  await publishActivity(staff, { title: 'Sumimt, a village' });
  expect(await read('sumimt')).toEqual([null, ['Sumimt, a village']]);
  // As in release 0.1.0, the finder also looks inside words.
  expect(await read('iversit')).toEqual([null, expect.arrayContaining(['Summit of universities'])]);
});

test('a swap is the likeliest slip, and few letters are a whole word', async () => {
  for (const title of ['Les rives', 'Deux rives', 'Rivers', 'XR design', 'Boxroom'])
    await publishActivity(staff, { title });
  const corrected = async (search) => (await visitor.call(facets, { search })).correctedSearch;
  expect(await corrected('rivres')).toBe('rivers');
  expect(await titles({ search: 'xr' })).toEqual(['XR design']);
  expect(await titles({ search: 'oxr' })).toEqual(['Boxroom']);
});

test('the index follows an amendment, and the renaming of a provider', async () => {
  const own = await addStaff(campus);
  await amendActivity(own, await publishActivity(own, { title: 'Basalt' }), { title: 'Granite' });
  await admin.call(institutionEndpoints.update, {
    id: own.institution.id,
    expectedVersion: 1,
    city: 'Timișoara',
  });
  expect([await hits('basalt'), await hits('granite timisoara')]).toEqual([[], ['[Granite]']]);
});

test('an activity that is cancelled falls behind its equals', async () => {
  const both = [];
  for (const title of ['Quartz one', 'Quartz two'])
    both.push(await publishActivity(staff, { title }));
  const [first] = await visitor.nodes(searches.list, { search: 'quartz' });
  const { id, version } = both.find((each) => each.id === first.id);
  await staff.coordinator.call(organisingEndpoints.cancel, {
    id,
    expectedVersion: version,
    reason: 'Rain.',
  });
  expect((await visitor.nodes(searches.list, { search: 'quartz' })).at(-1).id).toBe(id);
});

test('a post is found once, however many have been written since', async () => {
  const { owner, forumId } = await publishCommunity(campus);
  const write = (title) => owner.call(postEndpoints.create, { forumId, title, description: 'Hm.' });
  await write('Obsidian then');
  await sql`insert into search_index select 'pst_' || n, 'Post', '', '', ${START}::timestamptz + interval '1 minute'
    from generate_series(1, ${10 * LIMITS.search.posts}::integer) as n`.execute(campus.ctx.db);
  campus.clock.advance(2 * MINUTE);
  await write('Obsidian now');
  expect((await hits('obsidian', owner)).toSorted()).toEqual(['[Obsidian] now', '[Obsidian] then']);
});

test('what is hidden is in no hit, count or correction', async () => {
  const community = await publishCommunity(campus, {
    name: 'Lichen lovers',
    isForumVisible: false,
  });
  const { owner, forumId } = community;
  const post = await owner.call(postEndpoints.create, {
    forumId,
    title: 'Lichen xylophone',
    description: 'Hush.',
  });
  await staff.coordinator.call(activities.create, {
    ...COMPLETE_ACTIVITY,
    title: 'Lichen xylophone',
  });
  const text = { en: 'Lichen xylophone', ro: 'Licheni' };
  await admin.call(articleEndpoints.save, {
    title: text,
    summary: text,
    body: text,
    isPublished: false,
  });
  const topic = await admin.call(faqEndpoints.saveTopic, { name: text, order: 1 });
  const question = { en: 'Is lichen a plant?', ro: 'Sunt lichenii plante?' };
  await admin.call(faqEndpoints.saveQuestion, {
    topicId: topic.id,
    question,
    answer: question,
    order: 1,
  });
  const summary = (search, by) => by.call(searches.summarise, { search });

  expect(await hits('lichen', visitor, { language: 'ro' })).toEqual([
    '[Lichen] lovers',
    'Sunt [lichenii] plante?',
  ]);
  expect(await summary('xylophome', visitor)).toEqual({ correctedSearch: null, counts: [] });
  expect(await visitor.call(facets, { search: 'xylophome' })).toMatchObject({
    correctedSearch: null,
    offerTypes: [],
  });
  expect(await summary('xylophome', owner)).toEqual({
    correctedSearch: 'xylophone',
    counts: [{ kind: 'Post', count: 1 }],
  });
  await owner.call(messageEndpoints.delete, { id: post.id });
  expect(await hits('xylophone', owner)).toEqual([]);
});

test('any text gives results or none', async () => {
  const pieces = fc.oneof(
    fc.constantFrom(
      ...'\' " \\ : * & | ! ( ) <-> % _ C++ ß İ 1e5 a@b.c the și glacier glcaier'.split(' '),
      ' ',
    ),
    fc.string({ unit: 'grapheme', maxLength: 6 }),
  );
  const holds = fc.asyncProperty(fc.array(pieces, { maxLength: 8 }), async (parts) => {
    const search = parts.join('').slice(0, 200).toWellFormed();
    const { counts } = await visitor.call(searches.summarise, { search });
    const { totalCount } = await visitor.call(searches.list, { search, withTotal: true });
    expect(totalCount).toBe(counts.reduce((sum, { count }) => sum + count, 0));
    expect((await visitor.call(facets, { search })).stems).toBeInstanceOf(Array);
  });
  await fc.assert(holds, { seed: 20, numRuns: 40 });
});

test('the finder filters, counts its choices, sorts by time and names the filter to drop', async () => {
  const institution = await addInstitution(campus, { country: 'DE' });
  const coordinator = await addUser(campus, { institution, roles: ['ActivityCoordinator'] });
  const abroad = { coordinator, approver: admin };
  const add = (by, title, fields) =>
    publishActivity(by, { title, keywords: ['finder'], ...fields });
  await add(staff, 'Home', { ectsCredits: 6, externalId: 'H-1', offerEndDate: '2027-03-20' });
  await add(abroad, 'May', {
    languages: ['German', 'English'],
    offerType: 'Talk',
    ectsCredits: null,
    periodStartDate: '2027-05-31',
    periodEndDate: '2027-06-01',
  });
  await add(abroad, 'Masters', {
    eligibleStudyLevels: ['Master'],
    offerEndDate: '2027-03-10',
    periodStartDate: '2027-04-02',
  });
  await add(staff, 'Closed', { offerEndDate: '2027-02-25', periodStartDate: '2027-02-27' });
  const found = (filter, by) => titles({ keyword: 'finder', sortField: 'Name', ...filter }, by);

  expect(await found({ languages: ['German'] })).toEqual(['May']);
  expect(await found({ countries: ['DE'] })).toEqual(['Masters', 'May']);
  expect(await found({ minEctsCredits: 4 })).toEqual(['Home']);
  expect(await found({ maxEctsCredits: 0 })).toEqual(['May']);
  expect(await found({ startDate: '2027-04-02', endDate: '2027-04-10' })).toEqual(['Masters']);
  expect(await found({ month: '2027-05' })).toEqual(['May']);
  expect(await found({ externalIds: ['H-1'] })).toEqual(['Home']);
  expect(await found({ sortField: 'ClosingSoonest' })).toEqual([
    'Masters',
    'May',
    'Home',
    'Closed',
  ]);
  expect(await found({ sortField: 'StartingSoonest' })).toEqual([
    'Home',
    'Masters',
    'May',
    'Closed',
  ]);
  const student = await addUser(campus);
  expect(await found({ isOpenToMe: true }, student)).toEqual(['Home', 'May']);
  await student.call(userEndpoints.update, {
    id: student.id,
    expectedVersion: 1,
    studyLevel: 'Master',
  });
  expect(await found({ isOpenToMe: true }, student)).toEqual(['Home', 'Masters', 'May']);

  const counts = async (filter, name) =>
    Object.fromEntries(
      (await visitor.call(facets, { keyword: 'finder', ...filter }))[name].map(
        ({ value, count }) => [value, count],
      ),
    );
  expect(await counts({ countries: ['DE'] }, 'countries')).toEqual({ DE: 2, RO: 2 });
  expect(await counts({ countries: ['DE'] }, 'languages')).toEqual({ English: 2, German: 1 });
  expect(await counts({ countries: ['DE'] }, 'widenings')).toEqual({});
  expect(await counts({ countries: ['RO'], offerTypes: ['Talk'] }, 'widenings')).toEqual({
    offerTypes: 2,
    countries: 1,
  });
});
