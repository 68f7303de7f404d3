import { sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { credentialPath, statusListPath } from '../../features/assertions/credentials/addresses.ts';
import { OPEN_BADGES_CONTEXTS } from '../../features/assertions/credentials/document.ts';
import type { Plan } from '../plan.ts';
import { idOf, N, numbers } from './chance.ts';

const ISSUER = { did: 'did:example:seed', baseUrl: 'https://seed.example' };
const LIST_ENTRIES = 65_536;

/**
 * One for each awarded enrollment. They are listed, counted and charted like any other, but their
 * credentials have no proof and name an issuer that does not exist, so they verify as invalid.
 * Signing them would take hours, and would have the installation's key vouch for invented awards.
 */
export async function insertAssertions({ db, config }: Context, plan: Plan): Promise<void> {
  await db.insertInto('issuerIdentities').values(ISSUER).execute();
  await sql`
    insert into status_lists (id, url, issuer_did, base_url, entries_used, credential)
    select ${idOf('StatusList')}, ${ISSUER.baseUrl + statusListPath('')} || ${idOf('StatusList')},
      ${ISSUER.did}, ${ISSUER.baseUrl}, ${LIST_ENTRIES}, '{}'
    from ${numbers(Math.ceil(plan.assertions / LIST_ENTRIES))}`.execute(db);

  const goal = sql`array_position(${SDGS}::text[], sdg)`;
  await sql`
    with offers as materialized (
      select activities.id as activity_id, badges.id as badge_id, badges.name, badges.description,
        criteria, institutions.name as awarding_body, country, ects_credits, eqf_level,
        period_ends_at + interval '2 days' as issued_on,
        (select '/badge-art/' || string_agg(${goal}::text, '-' order by ${goal}) || '.png'
          from unnest(sdgs) as sdg) as image_path,
        (select jsonb_agg(jsonb_build_object('sdg', sdg, 'grade', 1 + ${goal} % 5) order by ${goal})
          from unnest(sdgs) as sdg) as grades
      from activities join badges on badges.activity_id = activities.id
      join institutions on institutions.id = provider_id),
    awards as (
      select offers.*, enrollments.id as enrollment_id, applicant_id,
        row_number() over (order by issued_on, enrollments.id) as n
      from enrollments join offers using (activity_id) where state = 'Awarded')
    insert into assertions (id, enrollment_id, holder_id, activity_id, badge_id, name, description,
      criteria, image_path, recipient_name, issuer_name, awarding_body, country, grades, ects_credits,
      eqf_level, issued_on, credential, status_list_id, status_index, is_on_profile)
    select ${idOf('Assertion')}, enrollment_id, applicant_id, activity_id, badge_id, awards.name,
      awards.description, criteria, image_path, users.name || ' ' || surname, ${config.allianceName},
      awarding_body, country, grades, ects_credits, eqf_level, issued_on,
      json_build_object(
        '@context', ${OPEN_BADGES_CONTEXTS}::text[],
        'id', ${ISSUER.baseUrl + credentialPath('')} || ${idOf('Assertion')},
        'type', array['VerifiableCredential', 'OpenBadgeCredential'],
        'name', awards.name, 'issuer', ${ISSUER.did}::text,
        'credentialSubject', json_build_object('achievement', json_build_object('name', awards.name))),
      ${idOf('StatusList', sql`1 + (${N} - 1) / ${sql.lit(LIST_ENTRIES)}`)}, n % ${sql.lit(LIST_ENTRIES)}, n % 3 = 0
    from awards join users on users.id = applicant_id order by n`.execute(db);
}
