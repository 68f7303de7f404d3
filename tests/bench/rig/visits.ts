import { sql } from 'kysely';
import { sampleAlliance } from '#tests/support/screens.ts';

const SAMPLES = 50;

/**
 * Gives `visit(screen, viewer, index)`, the request for a screen. The index steps through people and
 * items, which are drawn by their traffic: an activity as often as people apply to it.
 */
export async function planVisits({ ctx, signIn, screenOf }) {
  const samples = await sampleAlliance(ctx, SAMPLES);
  const tokens = new Map();
  for (const id of new Set(samples.flatMap(({ viewers }) => Object.values(viewers))))
    tokens.set(id, await signIn(id));

  return (screen, viewer, index) => {
    const sample = samples[index % samples.length];
    return { sample, token: tokens.get(sample.viewers[viewer]), ...screenOf(screen, sample) };
  };
}

const BROWSED = ['finder', 'activity', 'forum', 'thread', 'my activities'];

/** What students mostly do, in turn. */
export const browsing = (visit, index) =>
  visit(BROWSED[index % BROWSED.length], 'student', Math.floor(index / BROWSED.length));

export async function rowsOf({ ctx }, text) {
  return (await sql.raw(text).execute(ctx.db)).rows;
}
