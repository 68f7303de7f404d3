import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { StartupError } from '#common/server/startup-error.ts';
import { emailInput, registerInput } from '#domain/accounts/inputs.ts';
import { describeProblem } from '#domain/platform/errors.ts';
import { parseInput, validate } from '#domain/platform/validation.ts';
import { inTransaction, withCampus } from './transaction.ts';

const adminInput = registerInput
  .pick({ email: true, name: true, surname: true, password: true })
  .partial({ password: true });

async function createAdmin({
  passwordStdin,
  ...person
}: {
  passwordStdin?: boolean;
}): Promise<void> {
  const password = passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : undefined;
  const input = validate(adminInput, { ...person, password });
  if (!input.ok) throw new StartupError(input.problems.map(describeProblem).join('\n'));

  const [{ prepareDemo }, setup] = await Promise.all([
    import('#api/demo/prepare.ts'),
    import('#api/features/setup/first-admin.ts'),
  ]);
  await withCampus(async (ctx) => {
    // Refuses a database that holds the demo.
    await prepareDemo(ctx);
    const link = await setup.createAdmin(ctx, input.value);
    console.log(`${input.value.email} is an Admin.`);
    if (link)
      console.log(`With the server running, choose a password within seven days at:\n${link}`);
  });
}

async function recover(options: { email: string }): Promise<void> {
  const { email } = parseInput(emailInput, options);
  const { recoverAccount } = await import('#api/features/setup/way-back-in.ts');
  const link = await inTransaction((ctx) => recoverAccount(ctx, email));
  if (!link) throw new StartupError(`No account has the address ${email}.`);
  console.log(
    `${email} has no second factor now, and no linked university. To choose a new password, open within an hour:\n${link}`,
  );
}

async function liftRequirement(): Promise<void> {
  const { liftSignInRequirement } = await import('#api/features/setup/way-back-in.ts');
  await inTransaction(liftSignInRequirement);
  console.log(
    'Privileged roles now work after any sign-in. Set the requirement again at /dashboard/security.',
  );
}

export function addAdminCommands(program: Command): void {
  const admin = program.command('admin').description('manage administrators');
  admin
    .command('create')
    .description('make an Admin, and print the link at which they choose a password')
    .requiredOption('--email <address>', 'their address; an account that has it becomes an Admin')
    .option('--name <name>', 'their given name', 'Campus')
    .option('--surname <surname>', 'their family name', 'Admin')
    .option('--password-stdin', 'read the password from standard input, and print no link')
    .action(createAdmin);
  admin
    .command('recover')
    .description(
      'remove a locked-out account’s second factors and linked universities, and print a link to choose a password',
    )
    .requiredOption('--email <address>', 'their address')
    .action(recover);
  admin
    .command('lift-requirement')
    .description('stop requiring a second factor or university sign-in of privileged roles')
    .action(liftRequirement);
}
