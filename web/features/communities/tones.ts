export const JOIN_TONES = {
  Accepted: 'success',
  Pending: 'warning',
  Banned: 'error',
  Left: 'default',
} as const;
