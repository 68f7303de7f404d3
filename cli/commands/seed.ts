import { type Command, InvalidArgumentError } from 'commander';
import { withCampus } from './transaction.ts';

const SCALES = { least: 0.01, most: 20 };

function parseScale(text: string): number {
  const scale = /^\d*\.?\d+$/.test(text) ? Number(text) : NaN;
  if (scale >= SCALES.least && scale <= SCALES.most) return scale;
  throw new InvalidArgumentError(`It must be a number from ${SCALES.least} to ${SCALES.most}.`);
}

async function seed({ scale }: { scale: number }): Promise<void> {
  const { seedAlliance } = await import('#api/seed/seed.ts');
  await withCampus((ctx) => seedAlliance(ctx, scale, console.log), { besideServer: false });
  console.log('Seeded. Nobody has a password: make an Admin with campus admin create.');
}

export function addSeedCommand(program: Command): void {
  program
    .command('seed')
    .description('fill an empty database with a large invented alliance, to try it at size')
    .option(
      '--scale <number>',
      `from ${SCALES.least} to ${SCALES.most}; 1 makes 20,000 users and 100,000 enrollments`,
      parseScale,
      1,
    )
    .action(seed);
}
