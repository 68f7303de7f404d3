import { text } from 'node:stream/consumers';
import { StartupError } from '#common/server/startup-error.ts';
import { registerInput } from '#domain/accounts/inputs.ts';
import { describeProblem } from '#domain/platform/errors.ts';
import { validate } from '#domain/platform/validation.ts';
import { withCampus } from './transaction.ts';

const adminInput = registerInput
  .pick({ email: true, name: true, surname: true, password: true })
  .partial({ password: true });

export async function createAdmin({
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
