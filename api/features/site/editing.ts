import type { Context } from '#api/platform/context.ts';
import { found, Refusal } from '#domain/platform/errors.ts';
import { sitePolicy } from '#domain/site/policy.ts';

export function managesContent({ actor }: Context): boolean {
  return sitePolicy.allowedActions(actor, { traits: [] }).includes('manageContent');
}

export function enforceManagesContent({ actor }: Context): void {
  sitePolicy.enforce(actor, 'manageContent', { traits: [] });
}

/** The version that a save gives its item, which must be as the caller saw it unless it is new. */
export function nextVersion(
  { id, expectedVersion }: { id?: string; expectedVersion?: number },
  current?: { version: number },
): number {
  if (id === undefined) return 1;
  const { version } = found(current);
  if (version !== expectedVersion) throw new Refusal('VERSION_CONFLICT');
  return version + 1;
}
