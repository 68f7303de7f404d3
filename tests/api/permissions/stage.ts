import { AsyncLocalStorage } from 'node:async_hooks';
import { afterAll } from 'vitest';
import { Mutex } from '#api/platform/db/mutex.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { ROUTES_BY_NAME } from './attempts.ts';
import { buildWorld, EVERYONE } from './cast.ts';

/** A campus with the data of every row, and everyone as a caller. No command changes it. */
export async function setStage() {
  const campus = await startCampus();
  const world = await buildWorld(campus);

  const rows = [];
  for (const rowsOf of Object.values(
    import.meta.glob('./rows/*.ts', { eager: true, import: 'rows' }),
  )) {
    rows.push(...(await rowsOf(world)));
    if (campus.clock.now() !== START) campus.clock.set(START);
  }

  const callers = [];
  for (const name of EVERYONE) {
    const person = world.people[name];
    const token = await person?.token();
    callers.push({
      name,
      person: person ?? world.people.user,
      client: createClient(campus.urls, async () => token),
    });
  }

  // From here on each command runs in full and is then rolled back, so that everyone finds the same data.
  await campus.api.queue.drain();
  const [{ transaction }, isOpen, UNDO] = [campus.ctx, new AsyncLocalStorage(), new Error('Undo')];
  campus.ctx.transaction = async (work) => {
    if (isOpen.getStore()) return work();
    let result;
    await transaction(async () => {
      result = await isOpen.run(true, work);
      throw UNDO;
    }).catch((error) => (error === UNDO ? null : Promise.reject(error)));
    return result;
  };
  // Applying reads its answer after its own transaction, so the rollback must wait for that too.
  // Those who apply at once would share a transaction, so here they come one by one.
  const applying = ROUTES_BY_NAME.get('Enrollments/Apply');
  const apply = applying.handle.bind(applying);
  const door = new Mutex();
  applying.handle = async (...call) => {
    const leave = await door.acquire();
    return campus.ctx.transaction(() => apply(...call)).finally(leave);
  };
  // Test files share their modules.
  afterAll(() => {
    applying.handle = apply;
  });

  return { campus, rows, callers };
}
