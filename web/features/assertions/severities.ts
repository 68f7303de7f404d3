export const SEVERITIES = {
  Valid: 'success',
  Revoked: 'error',
  Invalid: 'error',
  Expired: 'warning',
  NotYetValid: 'warning',
  Unverifiable: 'warning',
} as const;
