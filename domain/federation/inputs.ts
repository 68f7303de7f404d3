import { z } from 'zod';
import { tokenInput } from '../accounts/inputs.ts';
import { clearable, idOf, line, text, webAddress } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { emailAddress, uiLanguage } from '../users/inputs.ts';

export const startInput = z.object({
  institutionId: idOf('Institution')
    .optional()
    .describe('The partner to sign in at. Without it, eduGAIN.'),
  language: uiLanguage.default('en').describe('The language of a new account’s mail.'),
  invitationToken: tokenInput
    .optional()
    .describe('Of an invitation to a community, where registration is limited.'),
});

export const redirectTokenInput = z.object({
  token: tokenInput.describe('The `token` value of `/redirect`.'),
});

export const claimAddressInput = redirectTokenInput.extend({ email: emailAddress });

export const providerInput = z.object({
  institutionId: idOf('Institution').describe('The partner.'),
});

export const configureProviderInput = providerInput.extend({
  metadata: clearable(text(LIMITS.samlMetadata)).describe(
    'The provider’s metadata, as XML. Give this or `metadataUrl`.',
  ),
  metadataUrl: clearable(webAddress).describe('Where its signed metadata is fetched each day.'),
  signingCertificate: clearable(text(LIMITS.longText)).describe(
    'The PEM certificate that signs what is at `metadataUrl`.',
  ),
  entityId: clearable(line(LIMITS.link)).describe(
    'Which provider, if the metadata describes several.',
  ),
});
