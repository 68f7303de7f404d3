#!/usr/bin/env node
import { Command, Option } from 'commander';
import { StartupError } from '#common/server/startup-error.ts';
import { Refusal, describeProblem } from '#domain/platform/errors.ts';
import manifest from '../package.json' with { type: 'json' };
import { addAdminCommands } from './commands/admin.ts';
import { addBackupCommands } from './commands/backup.ts';
import { addImportCommands } from './commands/import.ts';
import { addIssuerCommands } from './commands/issuer.ts';
import { addKeyCommands } from './commands/keys.ts';
import { migrate } from './commands/migrate.ts';
import { addRotateCommands } from './commands/rotate.ts';
import { addSeedCommand } from './commands/seed.ts';
import { serve, serveApi, serveBff } from './commands/serve.ts';
import { SETTING_NAMES } from './settings.ts';

const demo = new Option(
  '--demo',
  'fill an empty database with an invented alliance, and catch all mail',
);

const program = new Command('campus')
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText('afterAll', `\nSettings come from the environment:\n  ${SETTING_NAMES.join(' ')}`);

program
  .command('serve')
  .description('run the whole product in one process')
  .addOption(demo)
  .action(serve);
program
  .command('api')
  .description('run the REST API and its background jobs')
  .addOption(demo)
  .action(serveApi);
program
  .command('bff')
  .description('serve the web client and GraphQL over the API at API_URL')
  .action(serveBff);
program
  .command('migrate')
  .description('bring the database up to date, as each start also does')
  .action(migrate);
program
  .command('doctor')
  .description('check the database, store, mail, public address, proxy, disk and clock')
  .action(async () => (await import('./doctor/doctor.ts')).doctor());
addAdminCommands(program);
addBackupCommands(program);
addImportCommands(program);
addIssuerCommands(program);
addKeyCommands(program);
addRotateCommands(program);
addSeedCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Refusal) console.error(error.problems.map(describeProblem).join('\n'));
  else if (error instanceof StartupError) console.error(error.message);
  else throw error;
  process.exitCode = 1;
}
