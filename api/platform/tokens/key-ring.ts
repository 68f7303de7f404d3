import { after, type Instant } from '#domain/platform/time.ts';
import { recordChange } from '../changes/record.ts';
import type { Context } from '../context.ts';
import { setInstallationValue } from '../db/installation.ts';
import { lockByName } from '../db/upkeep.ts';
import type { Sweep } from '../feature.ts';
import { keepSecret, readSecret, TOKEN_KEY } from '../secrets/queries.ts';
import { type KeyRing, randomToken } from './signer.ts';

const RING = 'rotated token key';
const READ_EVERY_MS = 2_000;
/** Time for every process to learn of a new key before any signs with it. */
const NOTICE_MS = 3 * READ_EVERY_MS;
/** For clocks that differ, and for requests that were under way. */
const LEAST_GRACE_MS = 2_000;

export async function readKeyRing(keeper: Pick<Context, 'db' | 'vault'>): Promise<KeyRing> {
  const rotated = await readSecret(keeper, RING);
  if (rotated) return JSON.parse(rotated) as KeyRing;
  const secret =
    (await readSecret(keeper, TOKEN_KEY)) ?? (await keepSecret(keeper, TOKEN_KEY, randomToken()));
  return [{ secret, lastingSecret: secret }];
}

/** What earlier keys signed is accepted for `graceMs`. After a leak, the lasting secret goes too. */
export async function rotateTokenKey(
  ctx: Context,
  { graceMs, isLeaked }: { graceMs: number; isLeaked: boolean },
): Promise<{ signsFrom: Instant; acceptedUntil: Instant }> {
  const { db, vault, clock } = ctx;
  await lockByName(db, RING);
  const earlier = await readKeyRing(ctx);
  const signsFrom = after(clock.now(), NOTICE_MS);
  const end = after(signsFrom, isLeaked ? LEAST_GRACE_MS : Math.max(graceMs, LEAST_GRACE_MS));
  const lastingSecret = isLeaked ? randomToken() : earlier[0].lastingSecret;
  const ring: KeyRing = [
    { secret: randomToken(), lastingSecret, signsFrom },
    ...earlier
      .map(({ acceptedUntil = end, ...key }) => ({
        ...key,
        acceptedUntil: acceptedUntil < end ? acceptedUntil : end,
      }))
      .filter(({ acceptedUntil }) => acceptedUntil > clock.now()),
  ];
  await setInstallationValue(db, RING, vault.seal(JSON.stringify(ring)));
  await recordChange(ctx, { type: 'site.tokenKeyRotated', entityId: 'site' });
  return { signsFrom, acceptedUntil: end };
}

export const keyRingReading: Sweep = {
  name: 'read the token keys',
  everyMs: READ_EVERY_MS,
  // Requests report an outage of the database, and this would repeat it every few seconds.
  run: ({ signer, log }) =>
    signer.reload().catch((error: unknown) => log.debug({ err: error }, 'token keys not read')),
};
