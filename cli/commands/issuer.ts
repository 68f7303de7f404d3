import type { Command } from 'commander';
import { inTransaction } from './transaction.ts';

async function confirm(publicUrl: string): Promise<void> {
  const { confirmAddress } = await import('#api/features/assertions/issuer-settings.ts');
  const { did } = await inTransaction((ctx) => confirmAddress(ctx, { publicUrl }));
  console.log(`Badges will be signed as ${did}.`);
}

async function rotate(): Promise<void> {
  const { rotateKey } = await import('#api/features/assertions/issuer-settings.ts');
  const { getCurrentSigningKey } = await import('#api/features/assertions/queries/issuer.ts');
  const { keys } = await inTransaction(async (ctx) =>
    rotateKey(ctx, await getCurrentSigningKey(ctx)),
  );
  for (const { publicKey, retiredAt } of keys)
    console.log(`${publicKey}\t${retiredAt ? 'retired' : 'current'}`);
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
}
