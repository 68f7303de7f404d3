import { execFile } from 'node:child_process';
import { existsSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { RESERVE_MB } from '#api/platform/storage/room.ts';
import { MEGABYTE } from '#domain/platform/limits.ts';
import { type Check, fail, ok, PATIENCE_MS, warn } from './finding.ts';

const COMFORTABLE_MB = 1024;
/** Half the life of an authenticator's code. */
const MOST_SKEW_MS = 15_000;
const RECOMMENDED_NODE = 24;

export const checkDisk: Check = async ({ config }) => {
  let directory = config.dataDir;
  while (!existsSync(directory)) directory = dirname(directory);
  const { bavail, bsize } = statfsSync(directory);
  const free = Math.floor((bavail * bsize) / MEGABYTE);
  const seen = `${free} MB is free in ${directory}.`;
  if (free >= COMFORTABLE_MB) return [ok(seen)];
  return [
    (free < RESERVE_MB ? fail : warn)(`${seen} Writes stop below ${RESERVE_MB} MB, so make room.`),
  ];
};

export const checkClock: Check = async ({ clocks }) => {
  const skewed = [...clocks].filter(([, ms]) => Math.abs(ms) > MOST_SKEW_MS);
  if (skewed.length > 0) {
    return skewed.map(([name, ms]) =>
      fail(
        `It is ${Math.round(Math.abs(ms) / 1000)} s from that of ${name}, which breaks codes and sign-ins. Run a time service on both.`,
      ),
    );
  }
  const { stdout } = await promisify(execFile)(
    'timedatectl',
    ['show', '--property=NTPSynchronized', '--value'],
    {
      timeout: PATIENCE_MS,
    },
  ).catch(() => ({ stdout: '' }));
  // Agreeing with a server on this same machine would show nothing.
  return stdout.trim() === 'yes'
    ? [ok('It follows a time service.')]
    : [
        warn(
          `Nothing shows that it follows a time service. Check that it is ${new Date().toISOString()}, and run one.`,
        ),
      ];
};

export const checkNode: Check = async () => [
  Number.parseInt(process.versions.node, 10) >= RECOMMENDED_NODE
    ? ok(`${process.version}.`)
    : warn(
        `${process.version} works, but is old. Install Node.js ${RECOMMENDED_NODE}, which has long-term support.`,
      ),
];
