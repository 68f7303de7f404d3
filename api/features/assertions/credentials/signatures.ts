import { DataIntegrityProof } from '@digitalbazaar/data-integrity';
import * as Multikey from '@digitalbazaar/ed25519-multikey';
import { cryptosuite } from '@digitalbazaar/eddsa-rdfc-2022-cryptosuite';
import { issue, verifyCredential } from '@digitalbazaar/vc';
import { checkStatus } from '@digitalbazaar/vc-bitstring-status-list';
import type { Context } from '#api/platform/context.ts';
import type { VerificationStatus } from '#domain/assertions/vocabulary.ts';
import type { Credential } from './document.ts';
import { type Issuer, verificationMethod } from './issuer.ts';
import { localLoader } from './loader.ts';

export async function sign(
  ctx: Context,
  { did, key }: Issuer,
  credential: Credential,
): Promise<Credential> {
  const keyPair = await Multikey.from({
    ...verificationMethod(did, key.publicKey),
    secretKeyMultibase: key.secretKey,
  });
  const now = ctx.clock.now();
  return issue({
    // The library writes into its argument, and refuses a property that is undefined.
    credential: JSON.parse(JSON.stringify(credential)) as Credential,
    suite: new DataIntegrityProof({ cryptosuite, signer: keyPair.signer(), date: now }),
    documentLoader: localLoader(ctx),
    now,
  });
}

export async function verify(ctx: Context, credential: Credential): Promise<VerificationStatus> {
  let lacksDocument = false;
  const { verified, statusResult } = await verifyCredential({
    credential,
    suite: new DataIntegrityProof({ cryptosuite }),
    documentLoader: localLoader(ctx, () => (lacksDocument = true)),
    checkStatus,
    // The library calls expired and forged credentials both unverified, so dates are judged below.
    now: credential.validFrom ?? credential.validUntil,
  });
  if (!verified) return lacksDocument ? 'Unverifiable' : 'Invalid';
  // It also calls a revoked one verified.
  if (statusResult?.results?.some(({ status }) => status)) return 'Revoked';

  const now = Date.parse(ctx.clock.now());
  if (credential.validFrom && now < Date.parse(credential.validFrom)) return 'NotYetValid';
  if (credential.validUntil && now >= Date.parse(credential.validUntil)) return 'Expired';
  return 'Valid';
}
