import { expect, test } from 'vitest';
import { NAME_ID_FORMATS } from '#api/features/federation/saml/xml.ts';
import { markup } from '#common/markup.ts';
import { federationEndpoints as federation } from '#domain/federation/contract.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addProvider, REFUSED } from '#tests/support/saml-visits.ts';

const RESEARCH = 'http://refeds.org/category/research-and-scholarship';
const campus = await startCampus({ SAML_ENTITY_CATEGORIES: RESEARCH });
const { configure, visit, exchange } = await addProvider(campus);

const targeted = (id) => ({
  eduPersonTargetedID: markup`<NameID Format="${NAME_ID_FORMATS.persistent}">${id}</NameID>`,
});
const named = (login) => ({ eduPersonPrincipalName: `${login}@uni.example` });
const signIn = async (login, identifiers, attributes) =>
  exchange(await visit(login, { identifiers, attributes }));
const userIdOf = async (...parameters) => (await signIn(...parameters)).user.id;

test('a reassigned user name never opens its previous owner’s account', async () => {
  const first = await userIdOf('ana', { ...named('ana'), ...targeted('one') });
  await expect(signIn('ana', { ...named('ana'), ...targeted('two') })).rejects.toMatchObject({
    code: 'ADDRESS_NEEDED',
  });
  const second = await userIdOf('ana.new', { ...named('ana'), ...targeted('two') });

  expect(second).not.toBe(first);
  expect(await userIdOf('ana', targeted('one'))).toBe(first);
  expect(await userIdOf('ana', named('ana'))).toBe(second);
});

test('a provider may add identifiers, drop them, and rename a person', async () => {
  const id = await userIdOf('bo', named('bo'));
  const subject = { 'subject-id': 'b1@uni.example' };
  for (const identifiers of [
    { ...named('bo'), ...targeted('bo-1') },
    { ...subject, ...targeted('bo-1'), ...named('bo.married') },
    subject,
    targeted('bo-1'),
    named('bo.married'),
  ])
    expect(await userIdOf('bo', identifiers)).toBe(id);
  expect(await userIdOf('next.bo', named('bo'))).not.toBe(id);
});

test('a conflicting identifier is another person, even beside one that matches', async () => {
  const id = await userIdOf('cy', { 'subject-id': 'c1@uni.example', ...targeted('cy') });
  expect(
    await userIdOf('other.cy', { 'subject-id': 'c2@uni.example', ...targeted('cy') }),
  ).not.toBe(id);
});

test.each([
  ['Entra ID', 'http://schemas.microsoft.com/identity/claims/objectidentifier', 'entra'],
  ['ADFS', 'http://schemas.xmlsoap.org/ws/2005/05/identity/claims/upn', 'adfs'],
])('the claims of %s are read', async (_, key, login) => {
  const claims = 'http://schemas.xmlsoap.org/ws/2005/05/identity/claims';
  const { user } = await signIn(
    login,
    { [key]: `${login}@uni.example` },
    {
      mail: '',
      displayName: '',
      [`${claims}/givenname`]: 'Dan',
      [`${claims}/surname`]: 'Rus',
      [`${claims}/emailaddress`]: `dan.${login}@uni.example`,
    },
  );
  expect(user).toMatchObject({ name: 'Dan', surname: 'Rus', email: `dan.${login}@uni.example` });
});

test('the European Student Identifier is kept, also when it is not sent again', async () => {
  const studentIdentifier = 'urn:schac:personalUniqueCode:int:esi:uni.example:123';
  await signIn('eva', named('eva'), {
    schacPersonalUniqueCode: 'urn:schac:personalUniqueCode:ro:x',
  });
  await signIn('eva', named('eva'), { schacPersonalUniqueCode: studentIdentifier });
  const { token, user } = await signIn('eva', named('eva'));
  expect(user).toMatchObject({ studentNumber: studentIdentifier, isStudentNumberVerified: true });
  expect(
    await createClient(campus.urls, async () => token).call(federation.listIdentities),
  ).toMatchObject([{ studentIdentifier }]);
});

test('our metadata says who we are in both languages, and what must be released', async () => {
  const metadata = await (await campus.visitor.fetch('/sso/saml/metadata')).text();
  for (const part of [
    '<mdui:DisplayName xml:lang="ro">Alliance Campus<',
    '<mdui:PrivacyStatementURL xml:lang="en">https://campus.example/privacy_policy?lng=en<',
    '>https://campus.example/logo.png</mdui:Logo>',
    `<NameIDFormat>${NAME_ID_FORMATS.persistent}<`,
    `<saml:AttributeValue>${RESEARCH}<`,
  ])
    expect(metadata).toContain(part);
  expect(metadata).toMatch(/subject-id:req"[^>]*><saml:AttributeValue>any</);
  expect(metadata).toMatch(/FriendlyName="eduPersonTargetedID"[^>]*isRequired="true"/);
});

test('a scope that is a pattern admits the whole of what it matches, and nothing else', async () => {
  await configure({ scope: String.raw`^(.+\.)?uni\.example$`, isPattern: true });
  const at = (scope) => ({ eduPersonPrincipalName: `fay@${scope}` });
  expect((await signIn('fay', at('law.uni.example'))).user.email).toBe('fay@uni.example');
  expect((await visit('fay', { identifiers: at('uni.example.org') })).location).toBe(REFUSED);

  await configure({ scope: '(a+)+b', isPattern: true });
  expect((await visit('fay', { identifiers: at('a'.repeat(60)) })).location).toBe(REFUSED);
});
