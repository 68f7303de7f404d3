export const READING_SCOPES = ['ReadCatalogue', 'ReadEnrollments', 'ReadAssertions'] as const;

export const KEY_SCOPES = [
  'ReadCatalogue',
  'WriteDrafts',
  'ManageActivities',
  'ReadEnrollments',
  'ReadAssertions',
] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];
