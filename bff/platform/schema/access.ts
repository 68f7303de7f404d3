import type { Endpoint } from '#domain/platform/endpoint.ts';
import type { Scopes } from './builder.ts';

/** The scopes of a root field: what its endpoint demands, and whatever more the field does. */
export function scopesFor(
  { access, keyScopes }: Pick<Endpoint, 'access' | 'keyScopes'>,
  more?: Partial<Scopes>,
): Partial<Scopes> {
  return { ...(keyScopes ? { signedInOrKey: keyScopes } : { [access]: true }), ...more };
}
