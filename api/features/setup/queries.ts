import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import type { SiteRole } from '#domain/access/roles.ts';
import type { Setup } from '#domain/setup/contract.ts';
import { CAN_SIGN_IN } from '../users/held-roles/queries.ts';

// Written out, so that a kept plan still knows how rare the role is.
const holdersOf = (role: SiteRole): RawBuilder<unknown> => sql`
  select from user_roles join users on users.id = user_id
  where role = ${sql.lit(role)} and is_validated and ${CAN_SIGN_IN}`;

export function findStaffing({
  db,
}: Context): Promise<Pick<Setup, 'hasInstitutions' | 'hasApprovers'>> {
  const isLocallyStaffed = sql`exists (${holdersOf('OfferApprover')} and users.institution_id = institutions.id)`;
  return db
    .selectNoFrom([
      sql<boolean>`exists (select from institutions)`.as('hasInstitutions'),
      sql<boolean>`exists (${holdersOf('GlobalOfferApprover')})
        or coalesce((select bool_and(${isLocallyStaffed}) from institutions), false)`.as(
        'hasApprovers',
      ),
    ])
    .executeTakeFirstOrThrow();
}
