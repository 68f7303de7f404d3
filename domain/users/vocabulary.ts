export const GENDERS = ['NotSpecified', 'Male', 'Female', 'Other'] as const;
export type Gender = (typeof GENDERS)[number];

export const USER_STATUSES = ['Unconfirmed', 'Active', 'Suspended'] as const;
export type UserStatus = (typeof USER_STATUSES)[number];
