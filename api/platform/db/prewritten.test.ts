import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { WRITER } from './dialect.ts';
import { prewritten } from './prewritten.ts';

const user = (userId, more) => ({
  kind: 'user',
  userId,
  institutionId: 'ins_a',
  roles: [],
  ...more,
});
const write = (actor) =>
  sql`${sql.ref('users.institutionId')} = ${actor.institutionId} and ${actor.roles.length > 0} or id = ${actor.userId}`;

test('each actor gets the text and values that would have been written for them', () => {
  const kept = prewritten(write);
  for (const actor of [
    user('usr_a'),
    user('usr_b', { institutionId: 'ins_b' }),
    user('usr_c', { institutionId: null }),
    user('usr_a', { roles: ['Admin'] }),
    user('usr_d'),
  ]) {
    const { sql: text, parameters } = write(actor).compile(WRITER);
    expect(kept(actor).compile(WRITER)).toMatchObject({ sql: text, parameters });
  }
});

test('it is written once for those who differ only by their ids', () => {
  const counted = vi.fn<typeof write>(write);
  const kept = prewritten(counted);
  for (const id of ['a', 'b', 'c']) kept(user(id, { signIn: { id } }));
  expect(counted).toHaveBeenCalledTimes(1);
});
