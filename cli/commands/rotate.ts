import { type Command, InvalidArgumentError } from 'commander';
import { StartupError } from '#common/server/startup-error.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import { DAY } from '#domain/platform/time.ts';
import { inTransaction, withCampus } from './transaction.ts';

const LONGEST_GRACE_DAYS = 365;

function days(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LONGEST_GRACE_DAYS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${LONGEST_GRACE_DAYS}.`);
}

async function tokenKey({
  graceDays,
  leaked = false,
}: {
  graceDays: number;
  leaked?: boolean;
}): Promise<void> {
  const { rotateTokenKey } = await import('#api/platform/tokens/key-ring.ts');
  const { signsFrom, acceptedUntil } = await inTransaction((ctx) =>
    rotateTokenKey(ctx, { graceMs: graceDays * DAY, isLeaked: leaked }),
  );
  console.log(
    `A new key signs from ${signsFrom}. What the old one signed works until ${acceptedUntil}.`,
  );
}

async function beginSaml(): Promise<void> {
  const { beginKeyRotation } = await import('#api/features/federation/saml/keys.ts');
  await withCampus(beginKeyRotation);
  console.log(
    'Our metadata now lists a new key beside the old one. Once every partner has read it, run: campus rotate saml-key finish',
  );
}

async function finishSaml(): Promise<void> {
  const { finishKeyRotation } = await import('#api/features/federation/saml/keys.ts');
  if (!(await inTransaction(finishKeyRotation)))
    throw new StartupError(
      'No new key has been announced. First run: campus rotate saml-key begin',
    );
  console.log(
    'The new key signs now, and the old one is gone. Have partners read our metadata again.',
  );
}

export function addRotateCommands(program: Command): void {
  const rotate = program.command('rotate').description('replace a key while the site runs');
  rotate
    .command('token-key')
    .description('sign tokens and mailed links with a new key')
    .option(
      '--grace-days <days>',
      'how long the old key is still accepted',
      days,
      LIFETIMES.invitationLink / DAY,
    )
    .option(
      '--leaked',
      'refuse all that the old key signed, mailed tickets included, within seconds',
    )
    .action(tokenKey);
  const saml = rotate.command('saml-key').description('replace the SAML key, in two steps');
  saml.command('begin').description('announce a new key in our metadata').action(beginSaml);
  saml.command('finish').description('sign with the new key, and drop the old').action(finishSaml);
}
