import { LIMITS } from './limits.ts';

/** A quotation, which need not be closed while it is being typed, or else one token. */
const TERM = /["“”„«»]([^"“”„«»]*)["“”„«»]?|[^\s,;]+/gu;

/** `%`, `_` and the `#` of C# count as letters. */
const WORD = /(?:[^\s\p{P}]|[%_])+(?:#(?![^\s\p{P}]|[%_]))?/gu;

/**
 * What a search asks for, in any order. A term is the words that must follow each other: one word, a
 * quoted phrase, or words that punctuation joins, as in `Jean-Pierre`.
 */
export function searchTermsOf(search: string): string[][] {
  const text = search.normalize().trim();
  const terms = new Map<string, string[]>();
  let room: number = LIMITS.searchWords;
  for (const [token, quoted] of text.matchAll(TERM)) {
    const words = (quoted ?? token).match(WORD)?.slice(0, room) ?? [];
    if (words.length === 0 || terms.has(words.join(' '))) continue;
    terms.set(words.join(' '), words);
    room -= words.length;
  }
  // Punctuation alone is looked for as it is, or it would find everything.
  return terms.size === 0 && text ? [[text]] : [...terms.values()];
}

/** What Unicode does not take apart, spelt as the database's `fold` spells it. */
// oxfmt-ignore
const PLAIN_LETTERS: Record<string, string | undefined> = {
  ı: 'i', ł: 'l', ø: 'o', đ: 'd', ð: 'd', ħ: 'h', ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th',
};

/** Text without case or accents. */
export function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[ß-œ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** The test that `hasWords` makes in the database, for lists that the client holds whole. */
export function matcherOf(search: string): (text: string) => boolean {
  const patterns = searchTermsOf(search).map((words) => {
    const literal = words.map((word) => fold(word).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
    return new RegExp(literal.join('[^\\p{L}\\p{N}\\n]+'), 'u');
  });
  return (text) => {
    const folded = fold(text);
    return patterns.every((pattern) => pattern.test(folded));
  };
}
