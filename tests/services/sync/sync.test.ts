import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logUnloggedEntities } from '#api/platform/changes/queries.ts';
import { READING_SCOPES } from '#domain/platform/key-scopes.ts';
import { startCampus } from '#tests/support/campus.ts';
import { keyMaker } from '#tests/support/keys.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { follow } from './copies.ts';
import { movesIn } from './moves.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 22);
const ROUNDS = 2 * Number(process.env.FUZZ_FACTOR ?? 1);

const campus = await startCampus();
const admin = await addUser(campus, { roles: ['Admin'] });
const staffs = [await addStaff(campus), await addStaff(campus)];
// The institutions were added round the services, as a seed's are.
await logUnloggedEntities(campus.ctx);
const addKey = keyMaker(campus, admin);

test(
  'after any changes, a copy built from the feed alone equals what each kind of key reads',
  { timeout: 600_000 },
  async () => {
    const [first, second] = staffs.map(({ institution }) => institution.id);
    const records = ['ReadEnrollments', 'ReadAssertions'];
    const [whole, ...narrower] = [
      await addKey(READING_SCOPES, { name: 'The alliance' }),
      await addKey(READING_SCOPES, { name: 'An institution', institutionId: first }),
      await addKey(records, {
        name: 'Own students',
        institutionId: second,
        isForOwnStudents: true,
      }),
      await addKey(['ReadAssertions'], { name: 'Badges alone', institutionId: second }),
      await addKey(['ReadCatalogue'], { name: 'Catalogue alone', institutionId: second }),
    ].map(follow);
    const moves = movesIn(campus, { admin, staffs });
    const names = Object.keys(moves);
    const made = new Set();

    async function expectInStep(after, copies) {
      for (const { name, fromFeed, fromLists } of copies)
        expect(await fromFeed(), `${name}, after: ${after}`).toEqual(await fromLists());
    }

    const rounds = fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), {
      seed: SEED,
      numRuns: ROUNDS,
    });
    const [rolls] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed: SEED, numRuns: 1 });
    const pick = (items) => items[rolls.next().value % items.length];
    async function attempt(name) {
      if (!(await moves[name](pick))) return;
      made.add(name);
      // At once, before a later change of the same entity can make up for a missing one.
      await expectInStep(name, [whole, pick(narrower)]);
    }
    for (const round of rounds) {
      for (const name of round) await attempt(name);
      // Those that came before there was anything to act on.
      for (const name of round) if (!made.has(name)) await attempt(name);
      await expectInStep('a round', narrower);
    }
    expect(names.filter((name) => !made.has(name))).toEqual([]);
  },
);
