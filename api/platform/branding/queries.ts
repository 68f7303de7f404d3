import type { Translated } from '#domain/platform/translated.ts';
import type { ApiConfig } from '../config.ts';
import { NEXT_VERSION } from '../db/conditions.ts';
import type { Db } from '../db/tables.ts';

interface StoredBranding {
  version: number;
  name: string | null;
  logoId: string | null;
  colour: string;
  supportEmail: string | null;
  hasBanner: boolean;
  banner: Translated;
  funderEmblemId: string | null;
  fundingStatement: Translated;
}

declare module '../db/tables.ts' {
  interface Tables {
    branding: StoredBranding;
  }
}

export type Branding = StoredBranding & { name: string };

/** What Admins have set, and the environment's settings where they have not. */
export async function findBranding(db: Db, config: ApiConfig): Promise<Branding> {
  const row = await db.selectFrom('branding').selectAll().executeTakeFirstOrThrow();
  return {
    ...row,
    name: row.name ?? config.allianceName,
    supportEmail: row.supportEmail ?? config.supportEmail,
  };
}

/** False when the version has moved on. */
export async function changeBranding(
  db: Db,
  expectedVersion: number,
  changes: Partial<StoredBranding>,
): Promise<boolean> {
  const changed = await db
    .updateTable('branding')
    .set({ ...changes, version: NEXT_VERSION })
    .where('version', '=', expectedVersion)
    .returning('version')
    .execute();
  return changed.length > 0;
}
