import { DataIntegrityProof } from '@digitalbazaar/data-integrity';
import { cryptosuite } from '@digitalbazaar/eddsa-rdfc-2022-cryptosuite';
import { verifyCredential } from '@digitalbazaar/vc';
import { checkStatus } from '@digitalbazaar/vc-bitstring-status-list';
import type { Context } from '#api/platform/context.ts';
import type { Finding } from '#domain/assertions/findings.ts';
import type { Credential } from './document.ts';
import { localLoader } from './loader.ts';

const startOf = (credential: Credential): string | undefined =>
  credential.validFrom ?? credential.issuanceDate;
const endOf = (credential: Credential): string | undefined =>
  credential.validUntil ?? credential.expirationDate;

/** Null when the issuer that it names has signed it as it stands. */
export async function signatureFault(
  ctx: Context,
  credential: Credential,
): Promise<Finding | null> {
  let lacksDocument = false;
  // The library calls expired and forged credentials both unverified, and revoked ones verified,
  // so it is asked about the signature alone.
  const { verified } = await verifyCredential({
    credential,
    suite: new DataIntegrityProof({ cryptosuite }),
    documentLoader: localLoader(ctx, () => (lacksDocument = true)),
    checkStatus: async () => ({ verified: true }),
    now: startOf(credential) ?? endOf(credential),
  });
  if (verified) return null;
  return lacksDocument ? 'ForeignDocument' : 'BadSignature';
}

/** How a credential whose signature is intact stands today. */
export async function standingOf(ctx: Context, credential: Credential): Promise<Finding> {
  const status = credential.credentialStatus
    ? await checkStatus({
        credential,
        suite: new DataIntegrityProof({ cryptosuite }),
        documentLoader: localLoader(ctx),
      })
    : { verified: true };
  if (status.verified && status.results?.some((result) => result.status)) return 'Revoked';

  const [now, start, end] = [Date.parse(ctx.clock.now()), startOf(credential), endOf(credential)];
  if (start && now < Date.parse(start)) return 'NotYetValid';
  if (end && now >= Date.parse(end)) return 'Expired';
  // The library passes over entries of a kind that it does not know.
  const isRead =
    (status.results?.length ?? 0) === [credential.credentialStatus ?? []].flat().length;
  return status.verified && isRead ? 'Intact' : 'ForeignStatus';
}
