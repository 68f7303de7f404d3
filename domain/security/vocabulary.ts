export const REGISTRATION_MODES = ['Open', 'PartnerDomains', 'Invitation'] as const;
export type RegistrationMode = (typeof REGISTRATION_MODES)[number];

export const SIGN_IN_METHODS = ['Password', 'Passkey', 'University'] as const;
export type SignInMethod = (typeof SIGN_IN_METHODS)[number];

export const FACTOR_KINDS = ['Passkey', 'Authenticator'] as const;
export type FactorKind = (typeof FACTOR_KINDS)[number];
