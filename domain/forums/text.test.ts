import { expect, test } from 'vitest';
import { newId } from '../platform/ids.ts';
import { mentionedUserIds, mentionOf } from './text.ts';

test('a name cannot break out of its mention', () => {
  const id = newId('User');
  const mention = mentionOf({ id, name: 'A](https://a.example) [' });
  expect(mention).toBe(`[@A\\](https://a.example) \\[](user:${id})`);
  expect(mentionedUserIds(`${mention} ${mention}`)).toEqual([id]);
});
