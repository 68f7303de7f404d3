import { DAY, HOUR, MINUTE } from '../platform/time.ts';

export const LIFETIMES = {
  accessToken: 15 * MINUTE,
  refreshToken: 30 * DAY,
  /** How long a rotated refresh token still works, so that two tabs can refresh together. */
  refreshGrace: 10_000,
  /** How long a sign-in stands in for the password of someone who has none. */
  freshSignIn: 10 * MINUTE,
  /** How long after showing a factor its holder may do dangerous things. */
  freshProof: 10 * MINUTE,
  passkeyChallenge: 5 * MINUTE,
  authenticatorSetup: 30 * MINUTE,
  deviceToken: 365 * DAY,
  confirmationLink: 2 * DAY,
  resetLink: HOUR,
  invitationLink: 7 * DAY,
  /** For each step of a federated sign-in that waits on the person: the provider's page, or a mail. */
  federatedStep: 30 * MINUTE,
  redirectToken: 5 * MINUTE,
} as const;
