import { DAY, MINUTE } from '../platform/time.ts';

export const LIFETIMES = {
  accessToken: 15 * MINUTE,
  refreshToken: 30 * DAY,
  /** How long a rotated refresh token still works, so that two tabs can refresh together. */
  refreshGrace: 10_000,
  confirmationLink: 2 * DAY,
} as const;
