import { StartupError } from '#common/server/startup-error.ts';
import { MIGRATIONS } from '../migrations.ts';
import { TOKEN_KEY } from '../platform/secrets/queries.ts';
import { readArchive, type Source } from './archive.ts';
import { FORMAT, MANIFEST, type Manifest, manifestSchema } from './manifest.ts';

export interface Contents {
  manifest: Manifest;
  rows: number;
  files: number;
  /** Uploads that its rows name, and that it lacks. */
  missingFiles: number;
  /** As it is stored, which shows the master key that it needs. */
  tokenKey: string;
}

type Row = Partial<Record<'name' | 'value', string>>;

/** Reads the whole archive, and refuses one that is damaged or from a newer version. */
export async function checkBackup(source: Source): Promise<Contents> {
  const found = { rows: 0, files: 0, missingFiles: 0, tokenKey: '' };
  let manifest: Manifest | undefined;
  try {
    for await (const { name, bytes } of readArchive(source)) {
      const [kind, table] = name.split('/');
      if (name === MANIFEST) manifest = manifestSchema.safeParse(JSON.parse(bytes.toString())).data;
      if (kind === 'files') found.files += 1;
      if (kind !== 'tables') continue;
      const rows = JSON.parse(bytes.toString()) as Row[];
      found.rows += rows.length;
      if (table === 'files') found.missingFiles += rows.length;
      if (table === 'installation')
        found.tokenKey ||= rows.find((row) => row.name === TOKEN_KEY)?.value ?? '';
    }
  } catch (error) {
    // The checksum comes last, so a damaged entry may be met before it.
    throw error instanceof SyntaxError ? new StartupError(`${source.name} is damaged.`) : error;
  }
  if (!manifest) throw new StartupError(`${source.name} is not a backup.`);
  if (
    manifest.format > FORMAT ||
    manifest.migrations.some((name) => !Object.hasOwn(MIGRATIONS, name))
  )
    throw new StartupError(`${source.name} was made by a newer version. Upgrade first.`);
  return { ...found, manifest, missingFiles: found.missingFiles - found.files };
}
