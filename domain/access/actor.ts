import { Refusal } from '../platform/errors.ts';
import type { SiteRole } from './roles.ts';

export interface UserActor {
  kind: 'user';
  userId: string;
  institutionId: string | null;
  /** Validated roles only, read from the database for this request. */
  roles: readonly SiteRole[];
}

export type Actor = UserActor | { kind: 'visitor' } | { kind: 'system' };

export const VISITOR: Actor = { kind: 'visitor' };
export const SYSTEM: Actor = { kind: 'system' };

export function signedInUser(actor: Actor): UserActor {
  if (actor.kind !== 'user') throw new Refusal('UNAUTHENTICATED');
  return actor;
}

export function userIdOf(actor: Actor): string | null {
  return actor.kind === 'user' ? actor.userId : null;
}

export function hasRole(actor: Actor, role: SiteRole): boolean {
  return actor.kind === 'user' && actor.roles.includes(role);
}

export function institutionIdOf(actor: Actor): string | null {
  return actor.kind === 'user' ? actor.institutionId : null;
}
