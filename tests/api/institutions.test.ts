import { expect, test } from 'vitest';
import { institutionEndpoints as institutions } from '#domain/institutions/contract.ts';
import { userEndpoints as users } from '#domain/users/contract.ts';
import { publishActivity } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addInstitution, addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';

const campus = await startCampus();
const admin = await addUser(campus, { roles: ['Admin'] });
const parent = await addInstitution(campus, {
  name: 'Universitatea din Iași',
  domain: 'iasi.example',
});

const create = (fields) => admin.call(institutions.create, { ...parent, ...fields });
const update = ({ id }, fields) =>
  admin.call(institutions.update, { id, expectedVersion: 1, ...fields });
const remove = ({ id }, expectedVersion = 1) =>
  admin.call(institutions.delete, { id, expectedVersion });
const institutionOf = async ({ id }) => (await admin.get(users, id)).institutionId;

test('a name that another has is refused, but stored namesakes can still be edited', async () => {
  const name = 'universitatea din IASI';
  const [one] = [await addInstitution(campus), await addInstitution(campus)];
  expect(await refusal(create({ name, domain: 'twin.example' }))).toBe('INSTITUTION_NAME_TAKEN');
  expect(await refusal(update(one, { name }))).toBe('INSTITUTION_NAME_TAKEN');
  expect((await update(one, { name: one.name, city: 'Arad' })).city).toBe('Arad');
});

test('a country must exist', async () => {
  const createIn = (country) => create({ name: 'Overseas', domain: 'overseas.example', country });
  expect(await refusal(createIn('XX'))).toBe('UNKNOWN_COUNTRY');
  expect((await createIn('gb')).country).toBe('GB');
});

test('removing one frees its name and domain, and passes on its students but not its staff', async () => {
  const fields = {
    name: 'A mistake',
    domain: 'math.iasi.example',
    additionalKnownDomains: ['mail.example'],
  };
  const outsider = await addUser(campus, { email: 'ion@mail.example' });
  const institution = await create(fields);
  const student = await addUser(campus, {
    institution,
    email: 'ana@math.iasi.example',
    roles: ['Student'],
  });
  const manager = await addUser(campus, {
    institution,
    email: 'eva@math.iasi.example',
    roles: ['LocalAdmin'],
  });
  expect(await institutionOf(outsider)).toBe(institution.id);

  expect(await refusal(remove(institution, 2))).toBe('VERSION_CONFLICT');
  await remove(institution);
  expect(await Promise.all([outsider, student, manager].map(institutionOf))).toEqual([
    null,
    parent.id,
    null,
  ]);
  expect(await refusal(remove(institution))).toBe('NOT_FOUND');
  expect((await create(fields)).name).toBe(fields.name);
});

test('one that provides or coordinates an activity stays, with its people', async () => {
  const [staff, partner] = [await addStaff(campus), await addInstitution(campus)];
  await publishActivity(staff, { institutionIds: [partner.id] });
  expect(await refusal(remove(staff.institution))).toBe('INSTITUTION_IN_USE');
  expect(await refusal(remove(partner))).toBe('INSTITUTION_IN_USE');
  expect(await institutionOf(staff.coordinator)).toBe(staff.institution.id);
});
