import { z } from 'zod';
import type { Context } from '#api/platform/context.ts';
import type { RunTask } from '#api/platform/workers/pool.ts';
import type { Finding } from '#domain/assertions/findings.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { describeSigningKeys, isOurIdentity, listPublicKeys } from '../queries/issuer.ts';
import { findStatusList } from '../queries/status-lists.ts';
import { credentialCheck } from '../tasks.ts';
import { type Credential, endOf, issuerIdOf, startOf } from './document.ts';
import type { Records } from './loader.ts';

const MOST_STATUS_LISTS = 5;
const statusEntry = z.object({
  statusListCredential: z
    .string()
    .max(LIMITS.link)
    .regex(/^[!-~]+$/),
});

export async function namesUsAsIssuer(ctx: Context, credential: Credential): Promise<boolean> {
  const did = issuerIdOf(credential);
  return /^did:[\w:.%-]+$/.test(did) && isOurIdentity(ctx, did);
}

/** A worker has no database, so it is given what the check will ask for. */
async function recordsFor(ctx: Context, credential: Credential): Promise<Records> {
  const records: Records = { keys: new Map(), statusLists: new Map() };
  if (await namesUsAsIssuer(ctx, credential))
    records.keys.set(issuerIdOf(credential), await listPublicKeys(ctx));
  for (const entry of [credential.credentialStatus].flat().slice(0, MOST_STATUS_LISTS)) {
    const url = statusEntry.safeParse(entry).data?.statusListCredential;
    const list = url && (await findStatusList(ctx, { url }));
    if (list) records.statusLists.set(url, list);
  }
  return records;
}

const signedProof = z.object({ verificationMethod: z.string() });

/** Asked apart, because a `did:key` resolves by itself and has no document to leave. */
async function hasDisownedKey(ctx: Context, { proof }: Credential): Promise<boolean> {
  const methods = [proof]
    .flat()
    .map((each) => signedProof.safeParse(each).data?.verificationMethod);
  return (await describeSigningKeys(ctx)).some(
    ({ publicKey, disownedAt }) =>
      disownedAt && methods.some((method) => method?.includes(publicKey)),
  );
}

export const isSignatureFault = (finding: Finding): boolean =>
  finding === 'BadSignature' || finding === 'ForeignDocument';

/** How a credential stands today. */
export async function standingOf(
  ctx: Context,
  run: RunTask,
  credential: Credential,
): Promise<Finding> {
  if (await hasDisownedKey(ctx, credential)) return 'DisownedKey';
  const finding = await run(credentialCheck, credential, await recordsFor(ctx, credential));
  if (isSignatureFault(finding) || finding === 'Revoked') return finding;
  const [now, start, end] = [Date.parse(ctx.clock.now()), startOf(credential), endOf(credential)];
  if (start && now < Date.parse(start)) return 'NotYetValid';
  return end && now >= Date.parse(end) ? 'Expired' : finding;
}
