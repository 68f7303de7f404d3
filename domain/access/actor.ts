import { Refusal } from '../platform/errors.ts';
import type { KeyScope } from '../platform/key-scopes.ts';
import type { Assurance, SignInRequirement } from './assurance.ts';
import type { SiteRole } from './roles.ts';

export interface SignInState extends Assurance {
  id: string;
  /** They have a second factor, and have not shown it lately. */
  needsFreshProof: boolean;
  /** Why some of their roles do not count in this sign-in. */
  unmetRequirement: SignInRequirement | null;
}

export interface UserActor {
  kind: 'user';
  userId: string;
  institutionId: string | null;
  /** Validated roles only, read from the database for this request. */
  roles: readonly SiteRole[];
  /** Whoever set a temporary password knows it too, so nothing is changed under one. */
  requirePasswordChange?: boolean;
  /** Absent when the system or a key acts in their name. */
  signIn?: SignInState;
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

export function signInOf(actor: Actor): SignInState {
  const { signIn } = signedInUser(actor);
  if (!signIn) throw new Refusal('FORBIDDEN');
  return signIn;
}

/** Before what a stolen token must not be enough for. */
export function enforceFreshProof(actor: Actor): void {
  if (actor.kind === 'user' && actor.signIn?.needsFreshProof)
    throw new Refusal('FRESH_PROOF_NEEDED');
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
