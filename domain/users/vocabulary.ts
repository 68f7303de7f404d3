export const GENDERS = ['NotSpecified', 'Male', 'Female', 'Other'] as const;
export type Gender = (typeof GENDERS)[number];

export const USER_STATUSES = ['Unconfirmed', 'Active', 'Suspended'] as const;
export type UserStatus = (typeof USER_STATUSES)[number];

/** What an erased account is called. Clients translate it, going by `isErased`. */
export const ERASED_NAME = { name: 'Former', surname: 'member' } as const;
/** What a mention of an erased account says, and where it points. */
export const ERASED_MENTION = `@${ERASED_NAME.name} ${ERASED_NAME.surname}`;
export const ERASED_ADDRESS = 'user:erased';

export const STUDY_LEVELS = ['Bachelor', 'Master', 'Doctorate', 'NotStudying'] as const;
export type StudyLevel = (typeof STUDY_LEVELS)[number];
