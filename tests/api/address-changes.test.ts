import { expect, test } from 'vitest';
import { administrationEndpoints as administration } from '#domain/accounts/administration.ts';
import { accountEndpoints as accounts } from '#domain/accounts/contract.ts';
import { contactEndpoints as contact } from '#domain/contact/contract.ts';
import { userEndpoints as users } from '#domain/users/contract.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addUser } from '#tests/support/people.ts';
import { downloadOf, erase } from '#tests/support/personal-data.ts';
import { refusal } from '#tests/support/refusal.ts';

const campus = await startCampus();
const { visitor } = campus;
const admin = await addUser(campus, { roles: ['Admin'] });

const write = (client, email, subject) =>
  client.call(contact.send, { name: 'Ana', email, subject, message: 'A question.' });
const subjectsOf = (messages) => messages.map(({ subject }) => subject).toSorted();
const downloaded = async (user) =>
  subjectsOf(JSON.parse((await downloadOf(campus, user))['contact.json']).messages);

async function askToMove(user, email) {
  await user.call(accounts.requestEmailChange, { email });
  const token = await campus.mailedToken(email);
  return () => visitor.call(accounts.confirmEmailChange, { token });
}

test('a cancelled change keeps the address, and its link stops working', async () => {
  const user = await addUser(campus);
  const confirm = await askToMove(user, 'mistyped@people.example');
  await user.call(accounts.cancelEmailChange, { email: 'mistyped@people.example' });
  expect(await refusal(confirm())).toBe('LINK_INVALID');
  expect(await user.get(users, user.id)).toMatchObject({ email: user.email, pendingEmail: null });
});

test('a change that has been confirmed is not reported as cancelled', async () => {
  const [user, email] = [await addUser(campus), 'confirmed@people.example'];
  await (
    await askToMove(user, email)
  )();
  expect(await refusal(user.call(accounts.cancelEmailChange, { email }))).toBe('WRONG_STATE');
});

test('contact messages follow their sender through each address, and not the address’s next owner', async () => {
  const [first, second, third] = ['first', 'second', 'third'].map(
    (name) => `${name}@people.example`,
  );
  const user = await addUser(campus, { email: first });
  await write(visitor, first, 'From the first');
  await write(user, 'private@elsewhere.example', 'Signed in');
  await (
    await askToMove(user, second)
  )();
  await write(visitor, second, 'From the second');
  await admin.call(administration.changeEmail, { id: user.id, email: third });
  await write(visitor, third, 'From the third');
  const successor = await addUser(campus, { email: first });
  await write(visitor, first, 'The successor’s');

  // The administrator's change ended the sign-in, and a move of the clock begins another.
  campus.clock.advance(1_000);
  expect(await downloaded(user)).toEqual([
    'From the first',
    'From the second',
    'From the third',
    'Signed in',
  ]);
  expect(await downloaded(successor)).toEqual(['The successor’s']);
  await erase(admin, { id: user.id, email: third });
  expect(subjectsOf(await admin.nodes(contact.list, {}))).toEqual(['The successor’s']);
});
