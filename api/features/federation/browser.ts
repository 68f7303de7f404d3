import type { ApiConfig } from '#api/platform/config.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';

// A cookie names the browser that began a sign-in. It is checked when our own page trades the
// token, because the provider's cross-site POST arrives without it.

const isSecure = ({ publicUrl }: ApiConfig): boolean => publicUrl.startsWith('https:');

/** The prefix keeps another site under the university's domain from planting the cookie. */
const cookieName = (config: ApiConfig): string =>
  `${isSecure(config) ? '__Host-' : ''}campus-sign-in`;

export function browserSecretIn(config: ApiConfig, cookies = ''): string | undefined {
  return new RegExp(`(?:^|; *)${cookieName(config)}=([\\w-]{43})(?:;|$)`).exec(cookies)?.[1];
}

export function browserCookie(config: ApiConfig, secret: string): string {
  const seconds = (2 * LIFETIMES.federatedStep + LIFETIMES.redirectToken) / 1000;
  return `${cookieName(config)}=${secret}; Max-Age=${seconds}; Path=/; HttpOnly; SameSite=Lax${isSecure(config) ? '; Secure' : ''}`;
}
