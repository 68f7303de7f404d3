import { type RawBuilder, sql } from 'kysely';
import { LIMITS } from '#domain/platform/limits.ts';
import { fold } from '#domain/platform/words.ts';
import {
  canBeMistyped,
  halvesOf,
  rankedTermsOf,
  spellingsNear,
  swapsOf,
} from '#domain/search/terms.ts';
import { allOf, anyOf, type Condition, NEVER } from './conditions.ts';
import type { Db } from './tables.ts';

/** A search as `search_index` understands it. */
export interface Reading {
  /** As typed, or as corrected. */
  search: string;
  correctedSearch: string | null;
  matches: Condition;
  rank: RawBuilder<number>;
  /** What the matching words of a text begin with, folded. */
  stems: string[];
}

/** Where a search looks. A correction comes from there too, so it gives away no hidden word. */
export interface Searched {
  /** Selects the `heading` of the rows of `search_index` that meet a condition and may be seen. */
  headings: (where: Condition) => RawBuilder<unknown>;
  /** Another way in which a search finds something there. */
  hasOtherMatch?: (search: string) => Condition;
}

/** From the description up to the title. Each outweighs any number of matches in the one before. */
const WEIGHTS = sql`'{0.02, 0.07, 0.25, 1}'`;
const HEADINGS_CONSULTED = 100;

export async function readAsTyped(db: Db, search: string): Promise<Reading> {
  const { rows } = await sql<{ query: string | null }>`
    select term_query(term)::text as query from unnest(${rankedTermsOf(search)}::text[]) as term`.execute(
    db,
  );
  const queries = rows.flatMap(({ query }) => (query ? `(${query})` : []));
  const lexemes = Array.from(queries.join().matchAll(/'([^']+)'/g), ([, lexeme = '']) => lexeme);
  return {
    search,
    correctedSearch: null,
    matches:
      queries.length > 0 ? sql`search_index.words @@ ${queries.join(' & ')}::tsquery` : NEVER,
    // Ranked by all of its terms together, a match would be judged by their distance and not their weight.
    rank:
      queries.length > 0
        ? sql`ts_rank(${WEIGHTS}, search_index.words, ${queries.join(' | ')}::tsquery)`
        : sql`0`,
    // English stems end in i where their words end in y.
    stems: [...new Set(lexemes.map((lexeme) => fold(lexeme).replace(/(?<=...)i$/, '')))],
  };
}

async function findsAny(db: Db, searched: Searched, reading: Reading): Promise<boolean> {
  const { rows } = await sql`select where ${anyOf(
    sql<boolean>`exists (${searched.headings(reading.matches)})`,
    searched.hasOtherMatch?.(reading.search),
  )}`.execute(db);
  return rows.length > 0;
}

/** The commonest word of a heading that is one slip away, or such a word with an ending. One with the very letters comes first. */
async function nearestWord(db: Db, searched: Searched, word: string): Promise<string | undefined> {
  const near = `\\m(?:${spellingsNear(word).join('|')})`;
  const pattern = `${near}[a-z]{0,${Math.min(3, word.length - 4)}}\\M`;
  const isNear = allOf(
    anyOf(...halvesOf(word).map((half) => sql<boolean>`search_index.heading like ${`%${half}%`}`)),
    sql<boolean>`search_index.heading ~ ${pattern}`,
  );
  const { rows } = await sql<{ word: string }>`
    select word from (
      select substring(heading from ${pattern}) as word
      from (${searched.headings(isNear)} limit ${HEADINGS_CONSULTED}) as near) as found
    group by word order by word = any(${swapsOf(word)}::text[]) desc, word ~ ${`${near}$`} desc, count(*) desc, word limit 1`.execute(
    db,
  );
  return rows[0]?.word;
}

/** Reads a search and, only when it finds nothing, tries it again with its unknown words mended. */
export async function readSearch(db: Db, searched: Searched, search: string): Promise<Reading> {
  const typed = await readAsTyped(db, search);
  const terms = rankedTermsOf(search);
  if (!terms.map(fold).some(canBeMistyped) || (await findsAny(db, searched, typed))) return typed;

  const mended: string[] = [];
  for (const term of terms) {
    const isUnknown =
      canBeMistyped(fold(term)) &&
      (terms.length === 1 || !(await findsAny(db, searched, await readAsTyped(db, term))));
    const word = isUnknown ? await nearestWord(db, searched, fold(term)) : term;
    if (!word) return typed;
    mended.push(word);
    if (mended.filter((each) => !terms.includes(each)).length > LIMITS.search.typos) return typed;
  }
  const correctedSearch = mended.map((term) => (term.includes(' ') ? `"${term}"` : term)).join(' ');
  const corrected = { ...(await readAsTyped(db, correctedSearch)), correctedSearch };
  return (await findsAny(db, searched, corrected)) ? corrected : typed;
}
