import { sql } from 'kysely';
import { HOUR } from '#domain/platform/time.ts';
import type { Sweep } from '../feature.ts';
import { hasRoom } from '../storage/room.ts';
import type { Db } from './tables.ts';

export async function vacuum(db: Db): Promise<void> {
  await sql`vacuum analyze`.execute(db);
}

/** The embedded engine has neither autovacuum nor a checkpointer. */
export const embeddedUpkeep: Sweep = {
  name: 'embedded upkeep',
  everyMs: HOUR,
  async run({ db, config }) {
    if (config.databaseUrl || !hasRoom(config.dataDir)) return;
    await vacuum(db);
    await sql`checkpoint`.execute(db);
  },
};

export async function ping(db: Db): Promise<void> {
  await sql`select 1`.execute(db);
}

/** Makes others who ask for the same name wait until the open transaction ends. */
export async function lockByName(db: Db, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(db);
}

/** As `lockByName`, but those who ask in this way do not wait for each other. */
export async function shareLockByName(db: Db, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock_shared(hashtext(${name}))`.execute(db);
}
