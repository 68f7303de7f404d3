import { Refusal } from '../platform/errors.ts';
import type { KeyScope } from '../platform/key-scopes.ts';
import type { SiteRole } from './roles.ts';

export interface UserActor {
  kind: 'user';
  userId: string;
  institutionId: string | null;
  /** Validated roles only, read from the database for this request. */
  roles: readonly SiteRole[];
  /** Whoever set a temporary password knows it too, so nothing is changed under one. */
  requirePasswordChange?: boolean;
  /** Set when a service key acts in their name. The audit log names the key. */
  throughKeyId?: string;
}

export interface ServiceActor {
  kind: 'service';
  keyId: string;
  /** Null for a key of the whole alliance, to which everything is local. */
  institutionId: string | null;
  scopes: readonly KeyScope[];
  /** Keeps it from the other universities' students in its institution's activities. */
  isForOwnStudents: boolean;
}

export type Actor = UserActor | ServiceActor | { kind: 'visitor' } | { kind: 'system' };

export const VISITOR: Actor = { kind: 'visitor' };
export const SYSTEM: Actor = { kind: 'system' };

export function signedInUser(actor: Actor): UserActor {
  if (actor.kind !== 'user')
    throw new Refusal(actor.kind === 'service' ? 'FORBIDDEN' : 'UNAUTHENTICATED');
  return actor;
}

export function userIdOf(actor: Actor): string | null {
  return actor.kind === 'user' ? actor.userId : null;
}

export function hasRole(actor: Actor, role: SiteRole): boolean {
  return actor.kind === 'user' && actor.roles.includes(role);
}

export function institutionIdOf(actor: Actor): string | null {
  return 'institutionId' in actor ? actor.institutionId : null;
}

export function hasScope(actor: Actor, scope: KeyScope): boolean {
  return actor.kind === 'service' && actor.scopes.includes(scope);
}

/** Whom the audit log names. */
export function auditIdOf(actor: Actor): string | null {
  if (actor.kind === 'service') return actor.keyId;
  return actor.kind === 'user' ? (actor.throughKeyId ?? actor.userId) : null;
}

/** Where a list starts when its caller names no scope. A key has nothing of its own. */
export function defaultScopeOf(actor: Actor): 'Own' | 'All' {
  return actor.kind === 'service' ? 'All' : 'Own';
}
