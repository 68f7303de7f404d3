import type { Command } from 'commander';
import type { IssuerSettings } from '#domain/assertions/issuer.ts';
import { inTransaction } from './transaction.ts';

async function confirm(publicUrl: string): Promise<void> {
  const { confirmAddress } = await import('#api/features/assertions/issuer-settings.ts');
  const { did } = await inTransaction((ctx) => confirmAddress(ctx, { publicUrl }));
  console.log(`Badges will be signed as ${did}.`);
}

function printKeys({ keys }: IssuerSettings): void {
  for (const { publicKey, retiredAt, disownedAt } of keys)
    console.log(`${publicKey}\t${disownedAt ? 'disowned' : retiredAt ? 'retired' : 'current'}`);
}

async function list(): Promise<void> {
  const { describeIssuer } = await import('#api/features/assertions/issuer-settings.ts');
  printKeys(await inTransaction(describeIssuer));
}

async function disown(publicKey: string): Promise<void> {
  const { disownKey } = await import('#api/features/assertions/disowning.ts');
  const count = await inTransaction((ctx) => disownKey(ctx, publicKey));
  console.log(`The key is disowned. Badges that the server will now reissue: ${count}.`);
}

async function rotate(): Promise<void> {
  const { rotateKey } = await import('#api/features/assertions/issuer-settings.ts');
  const { getCurrentSigningKey } = await import('#api/features/assertions/queries/issuer.ts');
  printKeys(await inTransaction(async (ctx) => rotateKey(ctx, await getCurrentSigningKey(ctx))));
}

export function addIssuerCommands(program: Command): void {
  const issuer = program.command('issuer').description('manage how badges are signed');
  issuer
    .command('confirm-address <url>')
    .description('confirm PUBLIC_URL, which signed badges hold for ever')
    .action(confirm);
  issuer
    .command('rotate-key')
    .description('sign with a new key; older badges stay valid')
    .action(rotate);
  issuer.command('list-keys').description('print each public key and its standing').action(list);
  issuer
    .command('disown-key <public-key>')
    .description('withdraw a leaked key, and reissue every live badge that it signed')
    .action(disown);
}
