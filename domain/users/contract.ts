import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { imageSchema } from '../files/contract.ts';
import { institutionSchema } from '../institutions/contract.ts';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import {
  date,
  enumOf,
  id,
  idOf,
  markdown,
  searchWordsInput,
  url,
  version,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';
import { userRoleSchema } from '../roles/contract.ts';
import { gender, studyLevel, uiLanguage, userUpdateInput } from './inputs.ts';
import { userPolicy } from './policy.ts';
import { USER_STATUSES } from './vocabulary.ts';

const userStatus = enumOf('UserStatus', USER_STATUSES, 'Whether an account can sign in.');

/** Null for others while the profile is switched off. */
export const profileFields = {
  academicTitle: z.string().nullable().describe('Such as Dr or Prof.'),
  avatar: imageSchema.nullable().describe('Their picture.'),
  description: markdown.nullable().describe('About them.'),
  externalInstitution: z
    .string()
    .nullable()
    .describe('Where they work or study, if not at a partner.'),
  areaOfInterest: z.string().nullable().describe('What they work on or care about.'),
  keywords: z.array(z.string()).nullable().describe('Their interests, as keywords.'),
  cvLink: url.nullable().describe('Where their CV is.'),
};

/** Null for everyone but the person and their administrators. */
export const privateFields = {
  email: z.string().nullable().describe('Their address. Private.'),
  phone: z.string().nullable().describe('Their phone number. Private.'),
  dateOfBirth: date.nullable().describe('Their date of birth. Private.'),
  gender: gender.nullable().describe('Their gender. Private.'),
  nationality: z.string().nullable().describe('Their nationality. Private.'),
  studyLevel: studyLevel.nullable().describe('What they study for. Private.'),
  studentNumber: z.string().nullable().describe('Their student number. Private.'),
  isStudentNumberVerified: z
    .boolean()
    .nullable()
    .describe('Whether it is the European Student Identifier that their university sent. Private.'),
  language: uiLanguage.nullable().describe('The language of their mail. Private.'),
  sendNotifications: z
    .boolean()
    .nullable()
    .describe('Whether notifications are also mailed. Private.'),
  isProfilePublic: z.boolean().nullable().describe('Whether others see their profile. Private.'),
  isListed: z
    .boolean()
    .nullable()
    .describe('Whether they are in the directory of people. Null until they have chosen. Private.'),
  status: userStatus.nullable().describe('Whether they can sign in. Private.'),
  pendingEmail: z.string().nullable().describe('A new address that awaits confirmation. Private.'),
  requirePasswordChange: z
    .boolean()
    .nullable()
    .describe('Whether their password is a temporary one. Private.'),
  hasPassword: z
    .boolean()
    .nullable()
    .describe('Whether they can sign in without a university. Private.'),
  hasFactor: z.boolean().nullable().describe('Whether they have a second factor. Private.'),
  userRoles: z.array(userRoleSchema).nullable().describe('Their site roles. Private.'),
};

export const userSchema = z
  .object({
    id,
    userId: id.describe('The same as `id`.'),
    name: z.string().describe('The given name.'),
    surname: z.string().describe('The family name.'),
    institutionId: id.nullable().describe('Their home university, if it is a partner.'),
    institution: institutionSchema
      .nullable()
      .describe('Their home university, if it is a partner.'),
    isErased: z
      .boolean()
      .describe('Whether the account has been erased, so that its name is a placeholder.'),
    ...profileFields,
    ...privateFields,
    version,
    allowedActions: allowedActionsOf(userPolicy),
  })
  .meta({
    id: 'User',
    description:
      'A person. Private fields are for the person and their administrators, and a profile that is switched off shows others only the name and institution.',
  });
export type User = z.infer<typeof userSchema>;

const userScope = enumOf(
  'UserScope',
  ['Directory', 'Managed'],
  'Directory is every active account. Managed is the accounts that the caller administers.',
);

export const userSortField = enumOf(
  'UserSortField',
  ['Name'],
  'What people are sorted by.',
).default('Name');

export const userEndpoints = {
  getByIds: batchEndpoint('Users', userSchema),
  list: listEndpoint({
    path: '/api/Users/List',
    summary: 'People, by name.',
    access: 'signedIn',
    filter: z
      .object({
        scope: userScope.optional().describe('Directory by default.'),
        namePattern: searchWordsInput('full name or, under Managed, in the address'),
        institutions: z
          .array(idOf('Institution'))
          .max(LIMITS.batchSize)
          .optional()
          .describe('From any of these.'),
        status: userStatus.optional().describe('In this state.'),
      })
      .meta({ id: 'UserFilter', description: 'Narrows a list of people.' }),
    sortField: userSortField,
    node: userSchema,
  }),
  update: commandEndpoint({
    path: '/api/Users/Update',
    summary: 'Edits a profile.',
    access: 'signedIn',
    input: userUpdateInput,
    output: userSchema,
  }),
  setLanguage: commandEndpoint({
    path: '/api/Users/SetLanguage',
    summary: 'Sets the language in which the caller is written to.',
    access: 'signedIn',
    input: z.object({ language: uiLanguage.describe('The new language.') }),
    output: userSchema,
  }),
};
