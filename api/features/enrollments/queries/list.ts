import { type RawBuilder, sql } from 'kysely';
import type { Context } from '#api/platform/context.ts';
import {
  allOf,
  among,
  amongIfAny,
  belongsTo,
  type Condition,
  equals,
  folded,
  hasWords,
} from '#api/platform/db/conditions.ts';
import { byNewest, byText, type Listing, paginate } from '#api/platform/db/paginate.ts';
import { defaultScopeOf, userIdOf } from '#domain/access/actor.ts';
import type { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import type { EnrollmentFilter } from '#domain/enrollments/inputs.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import { type ENROLLMENT_SORT_FIELDS, statesWhere } from '#domain/enrollments/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { Page, Paging } from '#domain/platform/paging.ts';
import type { Sdg } from '#domain/sdgs/vocabulary.ts';
import { describedBy } from '../../activities/queries/filter.ts';
import { isHomeStudentOf } from '../../users/queries.ts';
import { enrollmentAccess } from './access.ts';
import { hasConfirmation } from './confirmation.ts';
import { type EnrollmentRecord, findEnrollments } from './read.ts';

// Left joins, which the planner drops when no filter or sort needs them.
const ACTIVITY_JOINS = sql`left join activities on activities.id = enrollments.activity_id
  left join communities on communities.id = activities.community_id`;
const JOINS = sql`${ACTIVITY_JOINS} left join users on users.id = enrollments.applicant_id`;

function matching(
  { actor }: Context,
  request: EnrollmentFilter & Pick<Paging, 'after'>,
): Condition {
  const { statuses, applicantStatuses } = request;
  // The plans for a search, and for each of an export's many pages, must know the activity's size.
  const ofActivity = request.userNamePattern || request.after ? equals : belongsTo;
  const scopes = {
    Own: allOf(
      enrollmentAccess.visibleTo(actor),
      equals('enrollments.applicant_id', userIdOf(actor)),
    ),
    // Whoever manages one can see it. Asking that too would keep the list from an index and a tally.
    Managed: enrollmentAccess.allows(actor, 'manage'),
    All: enrollmentAccess.visibleTo(actor),
    HomeStudents:
      actor.kind === 'service'
        ? allOf(
            enrollmentAccess.visibleTo(actor),
            isHomeStudentOf(actor, 'enrollments.applicant_id'),
          )
        : enrollmentAccess.allows(actor, 'followForHome'),
    Reviewing: enrollmentAccess.allows(actor, 'score'),
  };
  return allOf(
    scopes[request.scope ?? defaultScopeOf(actor)],
    request.activityId && ofActivity('enrollments.activity_id', request.activityId),
    hasWords('activities.folded_title', request.activityNamePattern),
    hasWords('users.folded_name', request.userNamePattern),
    hasWords(folded('communities.name'), request.communityNamePattern),
    describedBy(request),
    amongIfAny('users.institution_id', request.institutions),
    amongIfAny('enrollments.home_institution_id', request.homeInstitutions),
    !!request.confirmations?.length && hasConfirmation(request.confirmations),
    amongIfAny('enrollments.state', request.states),
    amongIfAny('enrollments.owner_status', request.ownerStatuses),
    !!applicantStatuses?.length &&
      among(
        'enrollments.state',
        statesWhere(({ applicant }) => applicantStatuses.includes(applicant)),
      ),
    !!statuses?.length &&
      among(
        'enrollments.state',
        statesWhere(({ status }) => statuses.includes(status)),
      ),
  );
}

/** Tallies know an enrollment's activity and state, and nothing else of it. */
function tallyOf(ctx: Context, filter: EnrollmentFilter): RawBuilder<unknown> | undefined {
  const { institutions, homeInstitutions, confirmations, ownerStatuses } = filter;
  const untallied = [
    filter.userNamePattern,
    institutions,
    homeInstitutions,
    confirmations,
    ownerStatuses,
  ];
  if (filter.scope !== 'Managed' || untallied.some((part) => part?.length)) return undefined;
  return sql`select coalesce(sum(count), 0) as count
    from enrollment_tallies as enrollments ${ACTIVITY_JOINS} where ${matching(ctx, filter)}`;
}

/** An organiser's few activities each took their applications in a few weeks, perhaps long ago. */
function spansOwnActivities({ actor }: Context, { scope, activityId }: EnrollmentFilter): boolean {
  const ways = enrollmentPolicy.conditions(actor, 'manage');
  return scope === 'Managed' && !activityId && ways.every((traits) => traits.includes('organiser'));
}

/** Every goal on which some listed applicant can be graded. */
export async function findListedGoals(ctx: Context, filter: EnrollmentFilter): Promise<Sdg[]> {
  const { rows } = await sql<{ sdg: Sdg }>`
    select distinct unnest(activities.sdgs) as sdg
    from enrollments ${JOINS} where ${matching(ctx, filter)}`.execute(ctx.db);
  return rows.map(({ sdg }) => sdg);
}

/** The list that a filter describes, for features that narrow or sort it further. */
export function enrollmentListing(
  ctx: Context,
  request: EnrollmentFilter & Pick<Paging, 'after'>,
): Listing<EnrollmentRecord, (typeof ENROLLMENT_SORT_FIELDS)[number]> {
  return {
    table: 'enrollments',
    joins: JOINS,
    where: matching(ctx, request),
    tally: tallyOf(ctx, request),
    sortsLast: !!request.userNamePattern || spansOwnActivities(ctx, request),
    sorts: {
      ApplicationDate: byNewest('enrollments.applied_at'),
      Name: byText('activities.title'),
      // Someone with one name has no surname.
      ApplicantName: {
        ...byText('users.name'),
        key: sql`ltrim(users.surname || ' ' || users.name)`,
      },
      // Cursors hold text, so the rank is padded. Those who do not wait come last.
      WaitingPosition: {
        key: sql`lpad(coalesce(enrollments.waiting_rank, 2147483647)::text, 10, '0')`,
        keyType: 'text',
        isDescendingByDefault: false,
      },
    },
    load: (ids) => findEnrollments(ctx, ids),
  };
}

export function listEnrollments(
  ctx: Context,
  request: InputOf<typeof enrollmentEndpoints.list>,
): Promise<Page<EnrollmentRecord>> {
  return paginate(ctx.db, enrollmentListing(ctx, request), request);
}
