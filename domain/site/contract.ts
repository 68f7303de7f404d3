import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { readEndpoint } from '../platform/endpoint.ts';
import { keyScope } from '../service-keys/contract.ts';
import { userSchema } from '../users/contract.ts';
import { sitePolicy } from './policy.ts';

export const siteSchema = z
  .object({
    name: z.string().describe('The name of the alliance.'),
    supportEmail: z.string().nullable().describe('Where users can write for help.'),
    isDemo: z.boolean().describe('Whether everything here is invented demo data.'),
    viewer: userSchema.nullable().describe('The caller, when signed in.'),
    keyScopes: z
      .array(keyScope)
      .describe('The scopes of the caller’s service key. Empty for anyone else.'),
    allowedActions: allowedActionsOf(sitePolicy),
  })
  .meta({ id: 'Site', description: 'This installation, as the caller sees it.' });

export type Site = z.infer<typeof siteSchema>;

export const siteEndpoints = {
  get: readEndpoint({
    path: '/api/Site/Get',
    summary: 'This installation, the caller, and which parts of the site they may use.',
    access: 'public',
    input: z.object({}),
    output: siteSchema,
  }),
};
