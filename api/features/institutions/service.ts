import { recordChange, recordChanges } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { lockByName } from '#api/platform/db/upkeep.ts';
import type { Institution, institutionEndpoints } from '#domain/institutions/contract.ts';
import { institutionPolicy } from '#domain/institutions/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { newId } from '#domain/platform/ids.ts';
import { attachmentProblems } from '../files/queries.ts';
import {
  attachUsersOfDomains,
  deleteUnusedInstitution,
  findDomainsTaken,
  findInstitutions,
  insertInstitution,
  isNameTaken,
  moveUsersOutOf,
  updateInstitutionRow,
} from './queries.ts';
import type { NewInstitution } from './tables.ts';

type Claims = Pick<NewInstitution, 'id' | 'domain' | 'additionalKnownDomains' | 'logoId'> & {
  /** Only a new one, so that namesakes that are already stored can still be edited. */
  name?: string;
};

export function enforceManagement({ actor }: Context): void {
  institutionPolicy.enforce(actor, 'manage', { traits: [] });
}

/** A domain belongs to one institution, so changes to institutions take turns. */
async function beginChange(ctx: Context): Promise<void> {
  enforceManagement(ctx);
  await lockByName(ctx.db, 'institutions');
}

async function checkClaims(
  ctx: Context,
  { id, name, domain, additionalKnownDomains, logoId }: Claims,
  currentId?: string,
): Promise<void> {
  const taken = await findDomainsTaken(ctx, [domain, ...additionalKnownDomains], id);
  refuseIfAny([
    ...(name && (await isNameTaken(ctx, name, id))
      ? [problem('INSTITUTION_NAME_TAKEN', 'name')]
      : []),
    ...taken.map((value) =>
      problem('DOMAIN_TAKEN', value === domain ? 'domain' : 'additionalKnownDomains', { value }),
    ),
    ...(await attachmentProblems(ctx, {
      field: 'logoId',
      fileId: logoId,
      currentId,
      purpose: 'Image',
    })),
  ]);
}

function recordMoves(ctx: Context, userIds: string[]): Promise<void> {
  return recordChanges(
    ctx,
    userIds.map((entityId) => ({ type: 'user.institutionSet', entityId })),
  );
}

async function attachUsers(ctx: Context, domains: string[]): Promise<void> {
  await recordMoves(ctx, await attachUsersOfDomains(ctx, domains));
}

export async function createInstitution(
  ctx: Context,
  input: InputOf<typeof institutionEndpoints.create>,
): Promise<Institution> {
  await beginChange(ctx);
  const institution = {
    ...input,
    id: newId('Institution'),
    additionalKnownDomains: input.additionalKnownDomains ?? [],
  };
  await checkClaims(ctx, institution);
  await insertInstitution(ctx, institution);
  await recordChange(ctx, { type: 'institution.created', entityId: institution.id });
  await attachUsers(ctx, [institution.domain, ...institution.additionalKnownDomains]);
  return foundOne(await findInstitutions(ctx, [institution.id]));
}

export async function updateInstitution(
  ctx: Context,
  { id, expectedVersion, ...changes }: InputOf<typeof institutionEndpoints.update>,
): Promise<Institution> {
  await beginChange(ctx);
  const before = foundOne(await findInstitutions(ctx, [id]));
  if (before.version !== expectedVersion) throw new Refusal('VERSION_CONFLICT');
  const {
    domain = before.domain,
    additionalKnownDomains = before.additionalKnownDomains,
    logoId,
  } = changes;
  const name = changes.name === before.name ? undefined : changes.name;
  await checkClaims(ctx, { id, name, domain, additionalKnownDomains, logoId }, before.logo?.fileId);
  await updateInstitutionRow(ctx, id, changes);
  await recordChange(ctx, { type: 'institution.updated', entityId: id });
  const known = new Set([before.domain, ...before.additionalKnownDomains]);
  await attachUsers(
    ctx,
    [domain, ...additionalKnownDomains].filter((each) => !known.has(each)),
  );
  return foundOne(await findInstitutions(ctx, [id]));
}

export async function deleteInstitution(
  ctx: Context,
  { id, expectedVersion }: Versioned,
): Promise<void> {
  await beginChange(ctx);
  const { version } = foundOne(await findInstitutions(ctx, [id]));
  if (version !== expectedVersion) throw new Refusal('VERSION_CONFLICT');
  const movedIds = await moveUsersOutOf(ctx, id);
  await deleteUnusedInstitution(ctx, id);
  await recordChange(ctx, { type: 'institution.deleted', entityId: id });
  await recordMoves(ctx, movedIds);
}
