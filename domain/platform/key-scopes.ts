export const KEY_SCOPES = [
  'ReadCatalogue',
  'WriteDrafts',
  'ReadEnrollments',
  'ReadAssertions',
] as const;
export type KeyScope = (typeof KEY_SCOPES)[number];
