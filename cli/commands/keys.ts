import { type Command, Option } from 'commander';
import { KEY_SCOPES } from '#domain/platform/key-scopes.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { serviceKeyCreateInput } from '#domain/service-keys/contract.ts';
import { inTransaction } from './transaction.ts';

const LISTED_KEYS = 10_000;

async function create(
  name: string,
  options: { scope: string[]; institution?: string; ownStudents?: boolean; expires?: string },
): Promise<void> {
  const input = parseInput(serviceKeyCreateInput, {
    name,
    scopes: options.scope,
    institutionId: options.institution,
    isForOwnStudents: options.ownStudents,
    expiryDate: options.expires,
  });
  const { createServiceKey } = await import('#api/features/service-keys/service.ts');
  const { secret, serviceKey } = await inTransaction((ctx) => createServiceKey(ctx, input));
  // Only the secret goes to standard output, so that a script can capture it.
  console.error(`Created ${serviceKey.id}. Its secret cannot be shown again.`);
  console.log(secret);
}

async function list(): Promise<void> {
  const { listServiceKeys } = await import('#api/features/service-keys/queries.ts');
  const { edges } = await inTransaction((ctx) =>
    listServiceKeys(ctx, { sortField: 'CreationDate', first: LISTED_KEYS }),
  );
  for (const { node: key } of edges)
    console.log(
      [key.id, key.status, key.scopes.join(), key.institutionId ?? 'alliance', key.name].join('\t'),
    );
}

async function revoke(id: string): Promise<void> {
  const { revokeServiceKey } = await import('#api/features/service-keys/service.ts');
  console.log(`Revoked ${(await inTransaction((ctx) => revokeServiceKey(ctx, { id }))).name}.`);
}

export function addKeyCommands(program: Command): void {
  const key = program.command('key').description('manage the service keys of other systems');
  key
    .command('create <name>')
    .description('make a key, and print its secret')
    .addOption(
      new Option('--scope <scopes...>', 'what it may do').choices(KEY_SCOPES).makeOptionMandatory(),
    )
    .option('--institution <id>', 'tie it to one institution')
    .option('--own-students', 'let it read only that institution’s own students')
    .option('--expires <yyyy-mm-dd>', 'the last day on which it works')
    .action(create);
  key
    .command('list')
    .description('print each key’s id, status, scopes, institution and name')
    .action(list);
  key.command('revoke <id>').description('stop a key from working').action(revoke);
}
