import { fold, searchTermsOf } from '../platform/words.ts';

/** English and Romanian, folded. PostgreSQL has no Romanian list. */
const SMALL_WORDS = new Set(
  `a about an and are at by can do for from how i in is my of on or the to what with
   al ale care ce cu cum de despre din la o pe pentru sau si un`.split(/\s+/),
);

/** The words and phrases that a ranked search needs. Small words count only where there are no others. */
export function rankedTermsOf(search: string): string[] {
  const terms = searchTermsOf(search).map((words) => words.join(' '));
  const telling = terms.filter((term) => !SMALL_WORDS.has(fold(term)));
  return telling.length > 0 ? telling : terms;
}

/** Shorter words are one slip away from too many others. */
export const canBeMistyped = (word: string): boolean => /^[a-z]{4,30}$/.test(word);

export const swapsOf = (word: string): string[] =>
  Array.from(
    word.slice(1),
    (next, place) => word.slice(0, place) + next + word.charAt(place) + word.slice(place + 2),
  );

/** A pattern for each spelling that is one letter away: added, dropped, changed or swapped. */
export function spellingsNear(word: string): string[] {
  const slips = Array.from(word, (letter, place) => {
    const [before, after] = [word.slice(0, place), word.slice(place + 1)];
    return [`${before}[a-z]?${after}`, `${before}[a-z]${letter}${after}`];
  });
  return [...slips.flat(), ...swapsOf(word), word];
}

/** One slip leaves at least one of these two parts of a word whole. */
export function halvesOf(word: string): [string, string] {
  const middle = Math.floor(word.length / 2);
  return [word.slice(0, middle), word.slice(middle + 1)];
}
