import { z } from 'zod';
import { allowedActionsOf, userId } from '../access/contract.ts';
import { institutionSchema } from '../institutions/contract.ts';
import { batchEndpoint, commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, searchWordsInput } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { DEFAULT_PAGE_SIZE, listEndpoint } from '../platform/paging.ts';
import { addRoleInput, siteRole, userRoleInput } from './inputs.ts';
import { rolePolicy } from './policy.ts';
import { ROLE_SORT_FIELDS } from './vocabulary.ts';

export const userRoleSchema = z
  .object({
    id,
    userRoleId: id.describe('The same as `id`.'),
    role: siteRole.describe('The role.'),
    isValidated: z.boolean().describe('False while the request waits. Only validated roles count.'),
    userId: id.describe('Whose role it is.'),
    allowedActions: allowedActionsOf(rolePolicy),
  })
  .meta({ id: 'UserRole', description: 'A site role that a user holds or has requested.' });
export type UserRole = z.infer<typeof userRoleSchema>;

const roleListingSchema = userRoleSchema
  .extend({
    roleId: id.describe('The same as `id`.'),
    name: z.string().describe('The holder’s given name.'),
    surname: z.string().describe('The holder’s family name.'),
    email: z.string().describe('The holder’s address.'),
    externalInstitution: z
      .string()
      .nullable()
      .describe('Where they work or study, if not at a partner.'),
    institution: institutionSchema
      .nullable()
      .describe('Their home university, if it is a partner.'),
  })
  .meta({ id: 'RoleListing', description: 'A role with its holder.' });
export type RoleListing = z.infer<typeof roleListingSchema>;

const narrowing = {
  role: siteRole.optional().describe('Only this role.'),
  isValidated: z.boolean().optional().describe('Only granted roles, or only requests.'),
};

const ownRoles = z.object({
  Role: narrowing.role,
  IsValidated: narrowing.isValidated,
  UserId: userId.optional().describe('Ignored: these are the caller’s roles.'),
  Page: z.int().min(1).max(LIMITS.pageNumber).default(1).describe('From 1.'),
  PageSize: z
    .int()
    .min(1)
    .max(LIMITS.pageSize)
    .default(DEFAULT_PAGE_SIZE)
    .describe('How many a page holds.'),
});
const rolesOfUser = ownRoles.extend({ UserId: userId });
export type RoleQuery = z.output<typeof rolesOfUser>;

const one = { access: 'signedIn', output: userRoleSchema.nullable() } as const;
const many = { access: 'signedIn', output: z.array(userRoleSchema) } as const;

export const roleEndpoints = {
  getByIds: batchEndpoint('UserRoles', userRoleSchema),
  getForMe: readEndpoint({
    ...one,
    path: '/api/UserRoles/GetForMe',
    summary: 'The first of the caller’s roles that matches, or null.',
    input: ownRoles,
  }),
  getForUser: readEndpoint({
    ...one,
    path: '/api/UserRoles/GetForUser',
    summary: 'The first of a user’s roles that matches, or null.',
    input: rolesOfUser,
  }),
  listForMe: readEndpoint({
    ...many,
    path: '/api/UserRoles/ListForMe',
    summary: 'The caller’s roles.',
    input: ownRoles,
  }),
  listForUser: readEndpoint({
    ...many,
    path: '/api/UserRoles/ListForUser',
    summary: 'A user’s roles, for them and their administrators.',
    input: rolesOfUser,
  }),
  list: listEndpoint({
    path: '/api/UserRoles/List',
    summary: 'The roles and requests that the caller may see.',
    access: 'signedIn',
    filter: z
      .object({
        ...narrowing,
        namePattern: searchWordsInput('holder’s name or address'),
      })
      .meta({ id: 'UserRoleFilter', description: 'Narrows a list of roles.' }),
    sortField: enumOf('UserRoleSortField', ROLE_SORT_FIELDS, 'What roles are sorted by.').default(
      'CreationDate',
    ),
    node: roleListingSchema,
  }),
  add: {
    ...commandEndpoint({
      path: '/api/UserRoles/AddUserRole',
      summary: 'Requests a role, which counts once an administrator approves it.',
      access: 'signedIn',
      input: addRoleInput,
      output: userRoleSchema,
    }),
    inputIn: 'query' as const,
  },
  approve: {
    ...commandEndpoint({
      path: '/api/UserRoles/ApproveUserRole',
      summary: 'Approves a request for a role.',
      access: 'signedIn',
      input: userRoleInput,
      output: userRoleSchema,
    }),
    inputIn: 'query' as const,
  },
  delete: {
    ...commandEndpoint({
      path: '/api/UserRoles/DeleteUserRole',
      summary: 'Withdraws or declines a request, or takes a role away. The last Admin is refused.',
      access: 'signedIn',
      input: userRoleInput,
      output: nothing,
    }),
    inputIn: 'query' as const,
  },
  grant: commandEndpoint({
    path: '/api/UserRoles/GrantUserRole',
    summary: 'Gives someone a role without their asking.',
    access: 'signedIn',
    input: userRoleInput,
    output: userRoleSchema,
  }),
};
