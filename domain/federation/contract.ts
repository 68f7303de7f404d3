import { z } from 'zod';
import { loginResponseSchema } from '../accounts/contract.ts';
import { commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { id, idOf, instant, url } from '../platform/fields.ts';
import { registrationMode } from '../security/contract.ts';
import {
  claimAddressInput,
  configureProviderInput,
  providerInput,
  redirectTokenInput,
} from './inputs.ts';

export const signInOptionsSchema = z
  .object({
    hasEduGain: z.boolean().describe('Whether the federation’s OpenID Connect proxy is set up.'),
    universities: z
      .array(
        z
          .object({
            institutionId: id.describe('The partner.'),
            name: z.string().describe('Its name.'),
          })
          .meta({ id: 'UniversitySignIn', description: 'A partner that signs its own people in.' }),
      )
      .describe('The partners that have an identity provider, by name.'),
    registration: registrationMode.describe('Who may open an account.'),
    metadataUrl: url.describe('Our SAML metadata, whose address is also our entity id.'),
  })
  .meta({ id: 'SignInOptions', description: 'The ways to sign in without a password of ours.' });
export type SignInOptions = z.infer<typeof signInOptionsSchema>;

export const identitySchema = z
  .object({
    identityId: id.describe('What `identityUnlink` takes.'),
    institutionName: z
      .string()
      .nullable()
      .describe('The partner that vouches for it. Null for eduGAIN.'),
    studentIdentifier: z
      .string()
      .nullable()
      .describe('The European Student Identifier, if the provider has sent one.'),
    linkedAt: instant.describe('When it was linked.'),
  })
  .meta({ id: 'Identity', description: 'A university account that signs a user in.' });
export type Identity = z.infer<typeof identitySchema>;

export const identityProviderSchema = z
  .object({
    entityId: z.string().describe('Its SAML entity id.'),
    scopes: z.array(z.string()).describe('The domains that its metadata lets it speak for.'),
    scopePatterns: z
      .array(z.string())
      .describe('The regular expressions that let it speak for more domains.'),
    metadataUrl: url
      .nullable()
      .describe('Where its metadata is fetched, unless it came as a file.'),
    signingCertificate: z.string().nullable().describe('The certificate that signs that metadata.'),
    refreshedAt: instant.describe('When its metadata was last read.'),
    validUntil: instant.nullable().describe('When that metadata expires, and sign-in stops.'),
    hasRefreshFailed: z.boolean().describe('Whether the last attempt to fetch it failed.'),
  })
  .meta({ id: 'IdentityProvider', description: 'A partner’s SAML identity provider.' });
export type IdentityProvider = z.infer<typeof identityProviderSchema>;

export const federationEndpoints = {
  getOptions: readEndpoint({
    path: '/api/Federation/GetOptions',
    summary: 'The ways to sign in through a university.',
    access: 'public',
    input: z.object({}),
    output: signInOptionsSchema,
  }),
  login: commandEndpoint({
    path: '/api/Account/LoginEduGain',
    summary:
      'Signs in with the token of `/redirect` as the bearer token, once, and only with the cookie of the browser that began the sign-in.',
    access: 'public',
    input: z.unknown().optional(),
    output: loginResponseSchema,
  }),
  claimAddress: commandEndpoint({
    path: '/api/Federation/ClaimAddress',
    summary: 'After ADDRESS_NEEDED, mails a link that proves an address and finishes the sign-in.',
    access: 'public',
    input: claimAddressInput,
    output: nothing,
  }),
  listIdentities: readEndpoint({
    path: '/api/Federation/ListIdentities',
    summary: 'The university accounts that sign the caller in.',
    access: 'signedIn',
    input: z.object({}),
    output: z.array(identitySchema),
  }),
  link: commandEndpoint({
    path: '/api/Federation/LinkIdentity',
    summary: 'Adds the university account behind a token of `/redirect` to the caller’s account.',
    access: 'signedIn',
    input: redirectTokenInput,
    output: nothing,
  }),
  unlink: commandEndpoint({
    path: '/api/Federation/UnlinkIdentity',
    summary: 'Removes a university account, unless it is the caller’s only way to sign in.',
    access: 'signedIn',
    input: z.object({ identityId: idOf('Identity').describe('The identity.') }),
    output: nothing,
  }),
  getProvider: readEndpoint({
    path: '/api/Federation/GetProvider',
    summary: 'A partner’s identity provider, or null. For Admins.',
    access: 'signedIn',
    input: providerInput,
    output: identityProviderSchema.nullable(),
  }),
  configureProvider: commandEndpoint({
    path: '/api/Federation/ConfigureProvider',
    summary: 'Sets a partner’s identity provider from its metadata.',
    access: 'signedIn',
    input: configureProviderInput,
    output: identityProviderSchema,
  }),
  removeProvider: commandEndpoint({
    path: '/api/Federation/RemoveProvider',
    summary: 'Stops sign-in through a partner’s identity provider. Linked identities are kept.',
    access: 'signedIn',
    input: providerInput,
    output: nothing,
  }),
};
