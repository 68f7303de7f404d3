import { COMMON_PASSWORDS } from './common-passwords.precomputed.ts';

const LISTED = new Set(COMMON_PASSWORDS.split('\n'));

/** A listed password in any case, or a listed word with a few digits and signs around it. */
export function isCommonPassword(password: string): boolean {
  const lower = password.normalize('NFKC').toLowerCase();
  const word = /^[^\p{L}]{0,4}(\p{L}+)[^\p{L}]{0,6}$/u.exec(lower)?.[1];
  return LISTED.has(lower) || (word !== undefined && LISTED.has(word));
}
