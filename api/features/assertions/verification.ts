import { z } from 'zod';
import type { Context } from '#api/platform/context.ts';
import type { Verification } from '#domain/assertions/contract.ts';
import {
  type FileVerdict,
  type Finding,
  FINDINGS,
  STATUS_WORDS,
} from '#domain/assertions/findings.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { type Credential, issuerIdOf } from './credentials/document.ts';
import { type BadgeFile, readBadgeFile } from './credentials/read-file.ts';
import { signatureFault, standingOf } from './credentials/verify.ts';
import { isOurIdentity } from './queries/issuer.ts';
import { findCredentials } from './queries/read.ts';

const supportedProof = z.object({ cryptosuite: z.literal('eddsa-rdfc-2022') });
const named = z.object({ name: z.string() });
const nameIdentifier = z.object({
  identityType: z.literal('name'),
  hashed: z.literal(false),
  identityHash: z.string(),
});

/** Checks the stored credential itself, as a stranger would, rather than trusting our own rows. */
export async function verifyAssertions(
  ctx: Context,
  { ids }: { ids: string[] },
): Promise<Verification[]> {
  const verifications: Verification[] = [];
  for (const { id, credential } of await findCredentials(ctx, ids)) {
    const finding = (await signatureFault(ctx, credential)) ?? (await standingOf(ctx, credential));
    verifications.push({ id, status: FINDINGS[finding][0], checkedAt: ctx.clock.now() });
  }
  return verifications;
}

const nameOf = (value: unknown): string | null =>
  named.safeParse(value).data?.name.slice(0, LIMITS.shortText) ?? null;

function claimsOf(credential: Credential): FileVerdict['claims'] {
  const subject = credential.credentialSubject;
  const [recipientName] = [subject.identifier]
    .flat()
    .flatMap((each) => nameIdentifier.safeParse(each).data?.identityHash ?? []);
  return {
    name: nameOf(subject.achievement) ?? nameOf(credential),
    recipientName: recipientName?.slice(0, LIMITS.shortText) ?? nameOf(subject),
    issuerName: nameOf(credential.issuer),
    issuerId: issuerIdOf(credential),
  };
}

function verdict(
  finding: Finding,
  signed?: Credential,
  assertionId: string | null = null,
): FileVerdict {
  const [status, reason] = FINDINGS[finding];
  return {
    status: STATUS_WORDS[status],
    reason,
    finding,
    assertionId,
    claims: signed ? claimsOf(signed) : null,
  };
}

/** We hold every key and context that we have used, so nothing of ours can fail for lack of one. */
async function judgeOurs(ctx: Context, { credential, isPlain }: BadgeFile): Promise<FileVerdict> {
  if (!isPlain || (await signatureFault(ctx, credential))) return verdict('BadSignature');
  const [stored] = await findCredentials(ctx, [credential.id.split('/').at(-1) ?? '']);
  if (!stored) {
    // Of a badge that was erased with its holder's account, only the revocation is left.
    const isRevoked = (await standingOf(ctx, credential)) === 'Revoked';
    return verdict(isRevoked ? 'Revoked' : 'UnknownRecord', credential);
  }
  return verdict(await standingOf(ctx, stored.credential), stored.credential, stored.id);
}

async function judgeForeign(
  ctx: Context,
  { credential, isPlain }: BadgeFile,
): Promise<FileVerdict> {
  const proofs = [credential.proof ?? []].flat();
  if (proofs.length === 0) return verdict('BadSignature');
  const isSupported =
    proofs.length <= LIMITS.credential.proofs &&
    proofs.some((proof) => supportedProof.safeParse(proof).success);
  if (!isPlain || !isSupported) return verdict('UnsupportedForm');
  const fault = await signatureFault(ctx, credential);
  return fault ? verdict(fault) : verdict(await standingOf(ctx, credential), credential);
}

export async function verifyFile(ctx: Context, bytes: Buffer): Promise<FileVerdict> {
  const file = readBadgeFile(bytes);
  if (!file) return verdict('UnsupportedForm');
  const did = issuerIdOf(file.credential);
  const namesUs = /^did:[\w:.%-]+$/.test(did) && (await isOurIdentity(ctx, did));
  // Ours have one proof.
  if (namesUs && [file.credential.proof].flat().length > 1) return verdict('UnsupportedForm');
  return namesUs ? judgeOurs(ctx, file) : judgeForeign(ctx, file);
}
