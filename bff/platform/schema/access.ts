import { SITE_ROLES } from '#domain/access/roles.ts';
import type { Endpoint } from '#domain/platform/endpoint.ts';
import { type SiteAction, sitePolicy } from '#domain/site/policy.ts';
import type { Scopes } from './builder.ts';

/** The scopes of a root field: what its endpoint demands, and whatever more the field does. */
export function scopesFor(
  { access, keyScopes }: Pick<Endpoint, 'access' | 'keyScopes'>,
  more?: Partial<Scopes>,
): Partial<Scopes> {
  return { ...(keyScopes ? { signedInOrKey: keyScopes } : { [access]: true }), ...more };
}

/** The scope of a part of the site that roles alone open. The policy says which. */
export function rolesThatMay(action: SiteAction): Pick<Scopes, 'role'> {
  const role = sitePolicy.rules.grants[action].map(({ to, when }) => {
    const holder = SITE_ROLES.find((each) => each === to);
    if (!holder || when.length > 0)
      throw new Error(`More than a role decides ${action}: use siteAction`);
    return holder;
  });
  return { role: [...new Set(role)] };
}
