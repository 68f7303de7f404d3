import { SITE_ROLES, type SiteRole } from '../access/roles.ts';

export const REQUESTABLE_ROLES = SITE_ROLES.filter((role) => role !== 'None');

/** The roles that only an Admin can grant or take away. */
export const RESERVED_ROLES: readonly SiteRole[] = [
  'Admin',
  'LocalAdmin',
  'CommunicationAdmin',
  'GlobalOfferApprover',
  'GlobalAcademicCoordinator',
];

export const ROLE_SORT_FIELDS = ['CreationDate', 'Name'] as const;
