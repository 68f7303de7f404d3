import { z } from 'zod';
import { userId } from '../access/contract.ts';
import { SITE_ROLES } from '../access/roles.ts';
import { enumOf } from '../platform/fields.ts';

export const siteRole = enumOf('SiteRole', SITE_ROLES, 'A role across the site.');

export const holdableRole = siteRole
  .describe('Any role but None.')
  .refine((role): boolean => role !== 'None');

export const addRoleInput = z.object({ addRole: holdableRole });
export const userRoleInput = z.object({ userId, userRole: holdableRole });
