import type { Context } from '#api/platform/context.ts';
import type { Duty } from '#domain/home/contract.ts';
import { DUTY_KINDS, type DutyKind } from '#domain/home/duties.ts';
import type { Page } from '#domain/platform/paging.ts';
import { type SiteAction, sitePolicy } from '#domain/site/policy.ts';
import { listActivities } from '../activities/queries/list.ts';
import { listBadges } from '../badges/queries/read.ts';
import { listCommunities } from '../communities/queries/list.ts';
import { listMemberships } from '../communities/queries/memberships.ts';
import { listContactMessages } from '../contact/queries.ts';
import { listEnquiries } from '../enquiries/queries.ts';
import { listEnrollments } from '../enrollments/queries/list.ts';
import { listReports } from '../forums/queries/reports.ts';
import { listDirectMessages } from '../people/queries/messages.ts';
import { listRoles } from '../roles/listing/queries.ts';
import { findSiteTraits } from '../site/queries.ts';

const COUNT = { first: 0, withTotal: true, sortField: 'CreationDate' } as const;
const BY_NAME = { ...COUNT, sortField: 'Name' } as const;
const BY_APPLICATION = { ...COUNT, sortField: 'ApplicationDate' } as const;
const REVIEW = { scope: 'AwaitingReview' } as const;

/** Each is counted by the list that its page shows, so the two cannot disagree. */
const LISTS: Record<DutyKind, [needs: SiteAction, list: (ctx: Context) => Promise<Page<unknown>>]> =
  {
    Reports: ['moderateCommunities', (ctx) => listReports(ctx, { ...COUNT, status: 'Open' })],
    ReportedMessages: [
      'manageUsers',
      (ctx) => listDirectMessages(ctx, { ...COUNT, box: 'Reported' }),
    ],
    HomeConfirmations: [
      'followStudents',
      (ctx) =>
        listEnrollments(ctx, {
          ...BY_APPLICATION,
          scope: 'HomeStudents',
          confirmations: ['Pending'],
          statuses: ['Pending'],
        }),
    ],
    Enquiries: [
      'manageActivities',
      (ctx) => listEnquiries(ctx, { ...COUNT, scope: 'Managed', isAnswered: false }),
    ],
    Applications: [
      'manageActivities',
      (ctx) => listEnrollments(ctx, { ...BY_APPLICATION, scope: 'Managed', statuses: ['Pending'] }),
    ],
    Activities: ['reviewActivities', (ctx) => listActivities(ctx, { ...COUNT, ...REVIEW })],
    JoinRequests: [
      'moderateCommunities',
      (ctx) => listMemberships(ctx, { ...BY_APPLICATION, joinStatus: 'Pending' }),
    ],
    RoleRequests: ['manageUsers', (ctx) => listRoles(ctx, { ...COUNT, isValidated: false })],
    Communities: ['reviewCommunities', (ctx) => listCommunities(ctx, { ...BY_NAME, ...REVIEW })],
    Badges: ['reviewBadges', (ctx) => listBadges(ctx, { ...COUNT, ...REVIEW })],
    ContactMessages: [
      'manageContent',
      (ctx) => listContactMessages(ctx, { ...COUNT, isHandled: false }),
    ],
  };

export async function findDuties(ctx: Context): Promise<Duty[]> {
  const allowed = sitePolicy.allowedActions(ctx.actor, { traits: await findSiteTraits(ctx) });
  const duties: Duty[] = [];
  for (const kind of DUTY_KINDS) {
    const [needs, list] = LISTS[kind];
    const count = allowed.includes(needs) && (await list(ctx)).totalCount;
    if (count) duties.push({ kind, count });
  }
  return duties;
}
