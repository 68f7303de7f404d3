import { tmpdir } from 'node:os';
import { createDatabase, startPostgres } from './postgres.ts';
import { makeTemplate } from './template.ts';

export default async function setup(project) {
  const server = await startPostgres();
  await makeTemplate({
    DATA_DIR: tmpdir(),
    DATABASE_URL: await createDatabase(server.url, 'migrated'),
  });
  project.provide('postgresUrl', server.url);
  return () => server.remove();
}
