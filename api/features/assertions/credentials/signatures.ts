import { DataIntegrityProof } from '@digitalbazaar/data-integrity';
import * as Multikey from '@digitalbazaar/ed25519-multikey';
import { cryptosuite } from '@digitalbazaar/eddsa-rdfc-2022-cryptosuite';
import { issue } from '@digitalbazaar/vc';
import type { Context } from '#api/platform/context.ts';
import { verificationMethod } from './did.ts';
import type { Credential } from './document.ts';
import type { Issuer } from './issuer.ts';
import { localLoader } from './loader.ts';

export async function sign(
  ctx: Context,
  { did, key }: Issuer,
  credential: Credential,
): Promise<Credential> {
  const keyPair = await Multikey.from({
    ...verificationMethod(did, key.publicKey),
    secretKeyMultibase: ctx.vault.open(key.secretKey),
  });
  const now = ctx.clock.now();
  return issue({
    // The library writes into its argument, and refuses a property that is undefined.
    credential: JSON.parse(JSON.stringify(credential)) as Credential,
    suite: new DataIntegrityProof({ cryptosuite, signer: keyPair.signer(), date: now }),
    documentLoader: localLoader({
      keys: new Map([[did, [key.publicKey]]]),
      statusLists: new Map(),
    }),
    now,
  });
}
