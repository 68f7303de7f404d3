import { cpus, totalmem } from 'node:os';
import { Argument, program } from 'commander';
import { annualReport } from './parts/annual-report.ts';
import { bells } from './parts/bells.ts';
import { calls } from './parts/calls.ts';
import { costlyInputs } from './parts/costly-inputs.ts';
import { cpu } from './parts/cpu.ts';
import { heavyWork } from './parts/heavy-work.ts';
import { largeCommands } from './parts/large-commands.ts';
import { latency } from './parts/latency.ts';
import { lighthouse } from './parts/lighthouse.ts';
import { memory } from './parts/memory.ts';
import { newsletter } from './parts/newsletter.ts';
import { rush } from './parts/rush.ts';
import { selection } from './parts/selection.ts';
import { stack } from './parts/stack.ts';
import { openRig } from './rig/rig.ts';

/**
 * A part takes the rig and gives its figures for docs/performance.md, in Markdown. They run in this
 * order, with those that change the data last.
 */
const PARTS = {
  stack,
  cpu,
  calls,
  latency,
  memory,
  bells,
  lighthouse,
  'heavy-work': heavyWork,
  'costly-inputs': costlyInputs,
  'large-commands': largeCommands,
  selection,
  'annual-report': annualReport,
  rush,
  newsletter,
};
/** It takes over half an hour. */
const ONLY_IF_NAMED = 'newsletter';

function describeMachine(postgresVersion) {
  const [cores, gigabytes] = [cpus(), Math.round(totalmem() / 2 ** 30)];
  return `Measured on ${cores.length} cores of ${cores[0].model} with ${gigabytes} GB, which the servers, PostgreSQL ${postgresVersion} and the load share, under Node ${process.versions.node}.`;
}

program
  .name('npm run bench --')
  .description('Measures the built product, and prints Markdown. Progress goes to standard error.')
  .addArgument(
    new Argument('[parts...]', `all but ${ONLY_IF_NAMED}, unless some are named`).choices(
      Object.keys(PARTS),
    ),
  )
  .option(
    '--keep <directory>',
    'keep the built release and the seeded databases here, and reuse them while they are current',
  )
  .option('--quick', 'send a fifth of the requests, for a rough figure')
  .action(async (chosen, options) => {
    const rig = await openRig(options);
    try {
      console.log(describeMachine(rig.postgresVersion) + (options.quick ? ' A quick run.' : ''));
      for (const [name, part] of Object.entries(PARTS)) {
        if (chosen.length > 0 ? !chosen.includes(name) : name === ONLY_IF_NAMED) continue;
        const began = performance.now();
        try {
          console.log(`\n${await part(rig)}`);
        } catch (error) {
          console.error(`${name} failed:`, error);
          process.exitCode = 1;
        }
        await rig.stopServers();
        console.error(`${name} took ${Math.round((performance.now() - began) / 1_000)} s`);
      }
    } finally {
      await rig.close();
    }
  });

await program.parseAsync();
