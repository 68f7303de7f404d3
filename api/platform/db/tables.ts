import type { Kysely } from 'kysely';

/** Each feature adds its tables to this from its own `tables.ts`. */
export interface Tables {
  /** Values that belong to this database and outlive any setting, such as its token key. */
  installation: { name: string; value: string };
}

export type Db = Kysely<Tables>;
