import { z } from 'zod';
import { commandEndpoint, readEndpoint } from '../platform/endpoint.ts';
import { instant, line, url } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';

const signingKeySchema = z
  .object({
    publicKey: z.string().describe('The Ed25519 public key, in multibase.'),
    createdAt: instant.describe('When it was made.'),
    retiredAt: instant.nullable().describe('When it was replaced. Null for the current key.'),
    disownedAt: instant.nullable().describe('Since when nothing that it signed is vouched for.'),
  })
  .meta({ id: 'SigningKey', description: 'A key with which badges are or were signed.' });

export const issuerSchema = z
  .object({
    did: z.string().describe('The identity under which new badges are signed.'),
    publicUrl: url.describe('The address that new badges hold for ever.'),
    isAddressConfirmed: z.boolean().describe('Whether badges may be signed with that address.'),
    keys: z.array(signingKeySchema).describe('Every key, the current one first.'),
  })
  .meta({ id: 'Issuer', description: 'The alliance as the signer of badges.' });
export type IssuerSettings = z.infer<typeof issuerSchema>;

export const issuerEndpoints = {
  get: readEndpoint({
    path: '/api/Issuer/Get',
    summary: 'The identity and keys that sign badges. Null for anyone but an Admin.',
    access: 'signedIn',
    input: z.object({}),
    output: issuerSchema.nullable(),
  }),
  confirmAddress: commandEndpoint({
    path: '/api/Issuer/ConfirmAddress',
    summary: 'Confirms that `PUBLIC_URL` is permanent, so that badges can be signed with it.',
    access: 'signedIn',
    input: z.object({
      publicUrl: line(LIMITS.link).describe('The address, which must be the one in use.'),
    }),
    output: issuerSchema,
  }),
  rotateKey: commandEndpoint({
    path: '/api/Issuer/RotateKey',
    summary: 'Signs with a new key from now on. What older keys signed stays valid.',
    access: 'signedIn',
    input: z.object({
      publicKey: line(LIMITS.shortText).describe(
        'The key to retire, which must be the current one.',
      ),
    }),
    output: issuerSchema,
  }),
};
