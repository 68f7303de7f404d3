import { expect, test } from 'vitest';
import { SYSTEM, VISITOR } from './actor.ts';
import { definePolicy, grant } from './policy.ts';

const policy = definePolicy({
  traits: { own: 'it is theirs', local: 'it is local', open: 'it is open' },
  grants: {
    view: [grant('anyone', 'open')],
    edit: [grant('user', 'own'), grant('LocalAdmin', 'local', 'open')],
  },
  guards: { edit: ({ isLocked }) => (isLocked ? 'WRONG_STATE' : null) },
});

const user = (...roles) => ({ kind: 'user', userId: 'usr', institutionId: null, roles });

test.each([
  [VISITOR, ['open', 'own'], ['view']],
  [user(), ['own'], ['edit']],
  [user('LocalAdmin'), ['local'], []],
  [user('LocalAdmin'), ['local', 'open'], ['view', 'edit']],
  [SYSTEM, [], ['view', 'edit']],
])('%o on an item that is %o may %o', (actor, traits, actions) => {
  expect(policy.allowedActions(actor, { traits })).toEqual(actions);
});

test.each([
  [VISITOR, [], 1, 'UNAUTHENTICATED'],
  [user(), [], 1, 'FORBIDDEN'],
  [user(), ['own'], 1, 'VERSION_CONFLICT'],
  [user(), ['own'], 2, 'WRONG_STATE'],
])(
  'rights are judged before the version, and that before the state: %#',
  (actor, traits, expectedVersion, code) => {
    expect(() =>
      policy.enforce(actor, 'edit', { traits, version: 2, isLocked: true }, expectedVersion),
    ).toThrow(expect.objectContaining({ code }));
  },
);
