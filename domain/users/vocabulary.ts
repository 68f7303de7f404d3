export const GENDERS = ['NotSpecified', 'Male', 'Female', 'Other'] as const;
export type Gender = (typeof GENDERS)[number];

export const USER_STATUSES = ['Unconfirmed', 'Active', 'Suspended'] as const;
export type UserStatus = (typeof USER_STATUSES)[number];

/** What an erased account is called. Clients translate it, going by `isErased`. */
export const ERASED_NAME = { name: 'Former', surname: 'member' } as const;
/** Where a mention of an erased account points. */
export const ERASED_ADDRESS = 'user:erased';
