/** Tells a key from an access token, and lets secret scanners recognise one. */
export const KEY_PREFIX = 'campus_key_';

export function credentialOf(bearer = ''): 'serviceKey' | 'accessToken' {
  return bearer.startsWith(KEY_PREFIX) ? 'serviceKey' : 'accessToken';
}
