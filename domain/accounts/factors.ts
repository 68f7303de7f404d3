import { z } from 'zod';
import { userId } from '../access/contract.ts';
import { commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, idOf, instant, line, url } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { FACTOR_KINDS } from '../security/vocabulary.ts';
import { loginResponseSchema } from './contract.ts';
import { actualPassword, factorCode } from './inputs.ts';

const passkeyResponse = z
  .string()
  .min(1)
  .max(LIMITS.factors.passkeyResponse)
  .describe('What the browser answered, as WebAuthn’s JSON.');

export const factorsSchema = z
  .object({
    items: z
      .array(
        z
          .object({
            factorId: id.describe('What `factorRemove` takes.'),
            kind: enumOf('FactorKind', FACTOR_KINDS, 'A kind of second factor.').describe(
              'What it is.',
            ),
            name: z.string().nullable().describe('What its owner calls a passkey.'),
            addedAt: instant.describe('When it was added.'),
            lastUsedAt: instant.nullable().describe('When it was last shown.'),
          })
          .meta({ id: 'Factor', description: 'A passkey, or an authenticator app.' }),
      )
      .describe('Oldest first.'),
    recoveryCodesLeft: z.int().describe('How many recovery codes are unused.'),
  })
  .meta({ id: 'Factors', description: 'What a person can show besides a password.' });
export type Factors = z.infer<typeof factorsSchema>;

export const authenticatorSetupSchema = z
  .object({
    secret: z.string().describe('The key, in base32, to type into the app.'),
    uri: z.string().describe('The same as an `otpauth:` address.'),
    picture: z.string().describe('That address as a QR code, in a data URL.'),
  })
  .meta({
    id: 'AuthenticatorSetup',
    description: 'What an authenticator app needs. It is given once.',
  });
export type AuthenticatorSetup = z.infer<typeof authenticatorSetupSchema>;

export const passkeyChallengeSchema = z
  .object({
    options: z.string().describe('What to ask the browser, as WebAuthn’s JSON.'),
    origin: url.describe('The one origin at which passkeys work.'),
  })
  .meta({ id: 'PasskeyChallenge', description: 'It can be answered once, within five minutes.' });
export type PasskeyChallenge = z.infer<typeof passkeyChallengeSchema>;

export const recoveryCodesSchema = z
  .object({ codes: z.array(z.string()).describe('Empty when the earlier ones still stand.') })
  .meta({
    id: 'RecoveryCodes',
    description: 'Each stands in for a factor once. They are given once.',
  });
export type RecoveryCodes = z.infer<typeof recoveryCodesSchema>;

export const beginAuthenticatorInput = z.object({ actualPassword });
export const codeInput = z.object({ code: factorCode.min(1) });
export const beginPasskeyInput = z.object({
  name: line(LIMITS.factors.name).min(1).describe('What its owner will know it by.'),
  actualPassword,
});
const passkeyInput = z.object({ response: passkeyResponse });
const own = { access: 'signedIn' } as const;

export const factorEndpoints = {
  get: readEndpoint({
    ...own,
    path: '/api/Factors/Get',
    summary: 'The caller’s passkeys and authenticator app.',
    input: z.object({}),
    output: factorsSchema,
  }),
  beginAuthenticator: commandEndpoint({
    ...own,
    path: '/api/Factors/BeginAuthenticator',
    summary: 'Makes the key for an authenticator app. A first factor needs the password.',
    input: beginAuthenticatorInput,
    output: authenticatorSetupSchema,
  }),
  addAuthenticator: commandEndpoint({
    ...own,
    path: '/api/Factors/AddAuthenticator',
    summary: 'Takes a code from the app that was just set up, which then replaces any earlier app.',
    input: codeInput,
    output: recoveryCodesSchema,
  }),
  beginPasskey: commandEndpoint({
    ...own,
    path: '/api/Factors/BeginPasskey',
    summary: 'Asks for a new passkey. A first factor needs the password.',
    input: beginPasskeyInput,
    output: passkeyChallengeSchema,
  }),
  addPasskey: commandEndpoint({
    ...own,
    path: '/api/Factors/AddPasskey',
    summary: 'Keeps the passkey that the browser has made.',
    input: passkeyInput,
    output: recoveryCodesSchema,
  }),
  remove: commandEndpoint({
    ...own,
    path: '/api/Factors/Remove',
    summary: 'Removes one of the caller’s factors. The recovery codes go with the last.',
    input: z.object({ factorId: idOf('Factor').describe('The factor.') }),
    output: nothing,
  }),
  renewRecoveryCodes: commandEndpoint({
    ...own,
    path: '/api/Factors/RenewRecoveryCodes',
    summary: 'Replaces the caller’s recovery codes.',
    input: z.object({ id: userId.describe('The caller.') }),
    output: recoveryCodesSchema,
  }),
  getChallenge: readEndpoint({
    path: '/api/Account/GetPasskeyChallenge',
    summary: 'What a passkey must sign, to sign in or as a fresh proof.',
    access: 'public',
    input: z.object({}),
    output: passkeyChallengeSchema,
  }),
  login: commandEndpoint({
    path: '/api/Account/LoginWithPasskey',
    summary: 'Signs in with a passkey alone, which has checked its holder’s PIN, face or finger.',
    access: 'public',
    input: passkeyInput,
    output: loginResponseSchema,
  }),
  proveWithCode: commandEndpoint({
    ...own,
    path: '/api/Account/ProveWithCode',
    summary: 'After FRESH_PROOF_NEEDED, lets this sign-in do dangerous things for ten minutes.',
    input: codeInput,
    output: nothing,
  }),
  proveWithPasskey: commandEndpoint({
    ...own,
    path: '/api/Account/ProveWithPasskey',
    summary: 'As a code does, but with one of the caller’s passkeys.',
    input: passkeyInput,
    output: nothing,
  }),
};
