import type { Endpoint } from '#domain/platform/endpoint.ts';
import type { Scopes } from './builder.ts';

/** The scopes of a root field: what its endpoint demands, and whatever more the field does. */
export function scopesFor(
  { access }: Pick<Endpoint, 'access'>,
  more?: Partial<Scopes>,
): Partial<Scopes> {
  return { [access]: true, ...more };
}
