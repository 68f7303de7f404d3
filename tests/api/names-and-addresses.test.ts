import { expect, test } from 'vitest';
import { namesOf } from '#api/features/federation/claims.ts';
import { accountEndpoints as accounts } from '#domain/accounts/contract.ts';
import { institutionCreateInput } from '#domain/institutions/inputs.ts';
import { emailAddress } from '#domain/users/inputs.ts';
import { startCampus } from '#tests/support/campus.ts';

const campus = await startCampus();
const { visitor } = campus;
const password = 'Long-enough-1';

test.each([
  ['Ana@Universität.de', 'ana@universität.de', 'ana@xn--universitt-y5a.de'],
  ['r&d@uni.de', 'r&d@uni.de', 'R&D@uni.de'],
])(
  'someone with one name registers as %s, gets the mail and signs in',
  async (email, mailed, respelled) => {
    await visitor.call(accounts.register, {
      name: 'Sukarno',
      surname: '',
      email,
      password,
      acceptedTerms: true,
      language: 'en',
    });
    await visitor.call(accounts.confirmEmail, { email, token: await campus.mailedToken(mailed) });
    for (const spelling of [email, respelled])
      expect(await visitor.call(accounts.login, { email: spelling, password })).toHaveProperty(
        'token',
      );
  },
);

test.each([
  'ana@uni',
  'ana..pop@uni.de',
  'a,b@uni.de',
  'a b@uni.de',
  'ana@ü.de/x',
  'a@b@uni.de',
  '<a>@uni.de',
])('%s is no address', (text) => {
  expect(emailAddress.safeParse(text).success).toBe(false);
});

test('an institution’s domain is spelled as its addresses are', () => {
  expect(institutionCreateInput.shape.domain.parse('Universität.de')).toBe('xn--universitt-y5a.de');
});

test.each([
  [[undefined, undefined, 'Sukarno'], 'Sukarno', null],
  [['Sukarno', undefined, 'Sukarno'], 'Sukarno', null],
  [[undefined, 'Sukarno', 'Sukarno'], 'Sukarno', null],
  [[undefined, undefined, 'Ana Maria Pop'], 'Ana Maria', 'Pop'],
  [['Li', 'Li', undefined], 'Li', 'Li'],
])('a university’s names %j are read as %s, %s', (claims, name, surname) => {
  expect(namesOf(...claims)).toEqual({ name, surname });
});
