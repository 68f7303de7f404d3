import { REQUESTABLE_ROLES, ROLE_SORT_FIELDS } from '#domain/roles/vocabulary.ts';
import { oneOf, orElse, paging, text } from '#web/platform/routing/search.ts';

export const ROLE_STATUSES = ['pending', 'validated', 'all'] as const;

export const rolesSearch = {
  ...paging(10),
  sortField: orElse(oneOf(ROLE_SORT_FIELDS), 'CreationDate'),
  namePattern: text(),
  role: oneOf(REQUESTABLE_ROLES),
  status: orElse(oneOf(ROLE_STATUSES), 'pending'),
};
