import { DataIntegrityProof } from '@digitalbazaar/data-integrity';
import { cryptosuite } from '@digitalbazaar/eddsa-rdfc-2022-cryptosuite';
import { verifyCredential } from '@digitalbazaar/vc';
import { checkStatus } from '@digitalbazaar/vc-bitstring-status-list';
import type { Finding } from '#domain/assertions/findings.ts';
import { type Credential, endOf, startOf } from './document.ts';
import { localLoader, type Records } from './loader.ts';

/** Null when the issuer that it names has signed it as it stands. */
async function signatureFault(credential: Credential, records: Records): Promise<Finding | null> {
  let lacksDocument = false;
  // The library calls expired and forged credentials both unverified, and revoked ones verified,
  // so it is asked about the signature alone.
  const { verified } = await verifyCredential({
    credential,
    suite: new DataIntegrityProof({ cryptosuite }),
    documentLoader: localLoader(records, () => (lacksDocument = true)),
    checkStatus: async () => ({ verified: true }),
    now: startOf(credential) ?? endOf(credential),
  });
  if (verified) return null;
  return lacksDocument ? 'ForeignDocument' : 'BadSignature';
}

async function statusOf(credential: Credential, records: Records): Promise<Finding> {
  if (!credential.credentialStatus) return 'Intact';
  const { verified, results = [] } = await checkStatus({
    credential,
    suite: new DataIntegrityProof({ cryptosuite }),
    documentLoader: localLoader(records),
  });
  if (verified && results.some(({ status }) => status)) return 'Revoked';
  // The library passes over entries of a kind that it does not know.
  const isRead = results.length === [credential.credentialStatus].flat().length;
  return verified && isRead ? 'Intact' : 'ForeignStatus';
}

/** Its signature and its revocation list. Its dates are left out, so that the answer can be kept. */
export async function checkCredential(credential: Credential, records: Records): Promise<Finding> {
  return (await signatureFault(credential, records)) ?? statusOf(credential, records);
}
