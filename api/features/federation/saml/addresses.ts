import type { ApiConfig } from '#api/platform/config.ts';

/** Our entity id, which is also where our metadata is. */
export const entityIdOf = ({ ssoUrl }: ApiConfig): string => `${ssoUrl}/saml/metadata`;

export const consumerUrlOf = ({ ssoUrl }: ApiConfig): string => `${ssoUrl}/saml/acs`;
