import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { SITE_ROLES } from '../access/roles.ts';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import { enumOf, id } from '../platform/fields.ts';
import { UI_LANGUAGES } from '../platform/vocabulary.ts';
import { userPolicy } from './policy.ts';

export const uiLanguage = enumOf(
  'UiLanguage',
  UI_LANGUAGES,
  'A language of the interface and of mail.',
);

export const userRoleSchema = z
  .object({
    userRoleId: id.describe('The id of this grant or request.'),
    role: enumOf('SiteRole', SITE_ROLES, 'A role across the site.').describe('The role.'),
    isValidated: z.boolean().describe('False while the request waits. Only validated roles count.'),
    userId: id.describe('Whose role it is.'),
  })
  .meta({ id: 'UserRole', description: 'A site role that a user holds or has requested.' });

export const userSchema = z
  .object({
    id,
    userId: id.describe('The same as `id`.'),
    name: z.string().describe('The given name.'),
    surname: z.string().describe('The family name.'),
    institutionId: id.nullable().describe('Their home university, if it is a partner.'),
    email: z.string().nullable().describe('Their address. Private.'),
    language: uiLanguage.nullable().describe('The language of their mail. Private.'),
    userRoles: z.array(userRoleSchema).nullable().describe('Their site roles. Private.'),
    allowedActions: allowedActionsOf(userPolicy),
  })
  .meta({
    id: 'User',
    description: 'A person. Private fields are for the person and their administrators.',
  });

export type User = z.infer<typeof userSchema>;

export const userEndpoints = {
  getByIds: batchEndpoint('Users', userSchema),
  setLanguage: commandEndpoint({
    path: '/api/Users/SetLanguage',
    summary: 'Sets the language in which the caller is written to.',
    access: 'signedIn',
    input: z.object({ language: uiLanguage.describe('The new language.') }),
    output: userSchema,
  }),
};
