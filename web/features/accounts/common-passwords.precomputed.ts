import { dictionary } from '@zxcvbn-ts/language-common';

// From Mark Burnett's public-domain release of ten million passwords, as ranked by zxcvbn-ts (MIT).

const ranked = dictionary['passwords-common'];
const isWord = (password: string): boolean => /^[a-z]{4,}$/.test(password);
const couldPassRules = (password: string): boolean =>
  password.length >= 8 && /[a-z]/.test(password) && /\d/.test(password);

/** Those that our rules would let through, and the commonest words that people add a digit to. */
export const COMMON_PASSWORDS: string = [
  ...ranked.filter(couldPassRules),
  ...ranked.filter(isWord).slice(0, 10_000),
]
  .toSorted()
  .join('\n');
