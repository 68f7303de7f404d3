import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { imageSchema } from '../files/contract.ts';
import { commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { version } from '../platform/fields.ts';
import { translatedText } from '../platform/translated.ts';
import { signInRequirement } from '../security/contract.ts';
import { keyScope } from '../service-keys/contract.ts';
import { userSchema } from '../users/contract.ts';
import { sitePolicy } from './policy.ts';
import { siteUpdateInput } from './settings.ts';

export const siteSchema = z
  .object({
    name: z.string().describe('The name of the alliance.'),
    supportEmail: z.string().nullable().describe('Where users can write for help.'),
    version,
    logo: imageSchema.nullable().describe('Its logo, if it has one of its own.'),
    colour: z.string().describe('Its main colour, as `#2f43c4`.'),
    hasBanner: z.boolean().describe('Whether visitors are greeted by a banner.'),
    banner: translatedText.describe('The banner’s words. Empty for the standard ones.'),
    funderEmblem: imageSchema.nullable().describe('The emblem of its funder, if it has one.'),
    fundingStatement: translatedText.describe('What its funder asks to be said. It may be empty.'),
    isDemo: z.boolean().describe('Whether everything here is invented demo data.'),
    viewer: userSchema.nullable().describe('The caller, when signed in.'),
    unmetSignInRequirement: signInRequirement
      .nullable()
      .describe('Why some of the caller’s roles do not count in this sign-in. Null when all do.'),
    keyScopes: z
      .array(keyScope)
      .describe('The scopes of the caller’s service key. Empty for anyone else.'),
    allowedActions: allowedActionsOf(sitePolicy),
  })
  .meta({ id: 'Site', description: 'This installation, as the caller sees it.' });

export type Site = z.infer<typeof siteSchema>;

export const siteEndpoints = {
  update: commandEndpoint({
    path: '/api/Site/Update',
    summary: 'Changes the alliance’s name, look, support mailbox and banner.',
    access: 'signedIn',
    input: siteUpdateInput,
    output: nothing,
  }),
  get: readEndpoint({
    path: '/api/Site/Get',
    summary: 'This installation, the caller, and which parts of the site they may use.',
    access: 'public',
    input: z.object({}),
    output: siteSchema,
  }),
};
