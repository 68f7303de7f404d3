import { expect, test } from 'vitest';
import { isCommonPassword } from './common-passwords.ts';

test.each([
  ['Password1', true],
  ['Qwerty123', true],
  ['1Q2w3e4r', true],
  ['Summer2027!', true],
  ['Campus-demo-1', false],
  ['Cal-baterie-capsă-7', false],
])('%s is common: %s', (password, isCommon) => {
  expect(isCommonPassword(password)).toBe(isCommon);
});
