import type { Context } from '#api/platform/context.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { NotificationType } from '#domain/notifications/vocabulary.ts';
import { type EntityKind, kindOfId } from '#domain/platform/ids.ts';
import { momentIn } from '#domain/platform/time.ts';
import { fullName } from '#domain/users/names.ts';
import { findActivities } from '../activities/queries/read.ts';
import { findAnnouncements } from '../announcements/queries.ts';
import { findAssertions } from '../assertions/queries/read.ts';
import { findBadges } from '../badges/queries/read.ts';
import {
  describeCommunities,
  describeInvitations,
  describeMemberships,
} from '../communities/subjects.ts';
import { findContactMessages } from '../contact/queries.ts';
import { findEnquiries } from '../enquiries/queries.ts';
import { findEnrollments } from '../enrollments/queries/read.ts';
import { describeMessages, describeReports } from '../forums/subjects.ts';
import { describeDirectMessages } from '../people/subjects.ts';
import { findResults } from '../results/queries/read.ts';
import { findRoles } from '../roles/listing/queries.ts';
import { findServiceKeys } from '../service-keys/queries.ts';
import { findUsers } from '../users/queries.ts';
import type { Subject } from './subject.ts';
import { describeMeetings, describeNotices } from './timetable.ts';

export const pathOf = ({ path, byType }: Subject, type: NotificationType): string =>
  byType?.[type]?.path ?? path;

type Describe = (ctx: Context, ids: readonly string[]) => Promise<Subject[]>;

async function describeEnrollments(ctx: Context, ids: readonly string[]): Promise<Subject[]> {
  const enrollments = await findEnrollments(ctx, ids);
  const hasResults = enrollments.some(({ releasedResult }) => releasedResult);
  const results = hasResults ? await findResults(ctx, ids) : [];
  return enrollments.map(({ id, activity, applicantId, offerExpiresAt, ...enrollment }) => {
    const [isOwn, ofActivity] = [applicantId === userIdOf(ctx.actor), `?activityId=${activity.id}`];
    const deadline = offerExpiresAt && momentIn(activity.timeZone, offerExpiresAt);
    const result = results.find((each) => each.id === id);
    const path = isOwn ? '/digitalWallet' : `/dashboard/ourStudents/results${ofActivity}`;
    return {
      id,
      title: activity.title,
      path: isOwn
        ? `/activities/${activity.id}`
        : `/dashboard/${enrollment.allowedActions.includes('manage') ? 'applicants' : 'ourStudents'}${ofActivity}`,
      byType: {
        HomeRefused: { reason: enrollment.homeConfirmation?.reason },
        ApplicationRejected: { reason: enrollment.rejectionReason },
        PlaceOffered: { deadline },
        OfferExpiring: { deadline },
        ApplicationAccepted: { body: activity.joinEmailBodyOverride },
        ResultReleased: { path },
        ResultCorrected: { path, reason: result?.corrections[0]?.reason },
        RecognitionAsked: { path },
        RecognitionRecorded: { path, reason: result?.recognition?.reason },
      },
    };
  });
}

const DESCRIBERS: Partial<Record<EntityKind, Describe>> = {
  User: async (ctx, ids) =>
    (await findUsers(ctx, ids)).map(({ id, name, surname }) => ({
      id,
      title: fullName({ name, surname }),
      path: '/profile?tab=account',
    })),
  UserRole: async (ctx, ids) =>
    (await findRoles(ctx, ids)).map(({ id, name, surname, userId }) => ({
      id,
      title: fullName({ name, surname }),
      path: userId === userIdOf(ctx.actor) ? '/profile?tab=account' : '/dashboard/userRoles',
    })),
  Activity: async (ctx, ids) =>
    (await findActivities(ctx, ids)).map(({ id, title, allowedActions, ...activity }) => ({
      id,
      title,
      path: allowedActions.includes('viewInternals')
        ? `/dashboard/activities/${id}/view`
        : allowedActions.includes('score')
          ? `/dashboard/reviews?activityId=${id}`
          : `/activities/${id}`,
      byType: {
        SavedActivityOpened: { path: `/activities/${id}` },
        SavedActivityClosing: { path: `/activities/${id}` },
        SavedSearchMatched: { path: `/activities/${id}` },
        DoorHelperAdded: { path: `/door/${id}` },
        ActivityRejected: { reason: activity.rejectionReason },
        FeedbackAsked: { path: `/myActivities/${id}/feedback` },
        ActivityCancelled: { reason: activity.cancellationReason },
        AmendmentRejected: { reason: activity.amendment?.rejectionReason },
      },
    })),
  Announcement: async (ctx, ids) =>
    (await findAnnouncements(ctx, ids)).map(({ id, activityId, activityTitle, subject, body }) => ({
      id,
      title: `${activityTitle}: ${subject}`,
      path: `/activities/${activityId}`,
      byType: { AnnouncementSent: { body } },
    })),
  ContactMessage: async (ctx, ids) =>
    (await findContactMessages(ctx, ids)).map(({ id, subject, isHandled }) => ({
      id,
      title: subject,
      path: `/dashboard/contactMessages${isHandled ? '?handled=true' : ''}`,
    })),
  Enquiry: async (ctx, ids) =>
    (await findEnquiries(ctx, ids)).map(({ id, activityId, activityTitle, question, answer }) => ({
      id,
      title: activityTitle,
      path: `/dashboard/enquiries${answer === null ? '' : '?answered=true'}`,
      byType: {
        EnquiryReceived: { body: question },
        EnquiryAnswered: { body: answer, path: `/activities/${activityId}?ask=true` },
      },
    })),
  ServiceKey: async (ctx, ids) =>
    (await findServiceKeys(ctx, ids)).map(({ id, name }) => ({
      id,
      title: name,
      path: `/dashboard/serviceKeys/${id}`,
    })),
  Community: describeCommunities,
  Membership: describeMemberships,
  Invitation: describeInvitations,
  DirectMessage: describeDirectMessages,
  Post: describeMessages,
  Comment: describeMessages,
  Report: describeReports,
  Meeting: describeMeetings,
  TimetableNotice: describeNotices,
  Badge: async (ctx, ids) =>
    (await findBadges(ctx, ids)).map(({ id, name, activityId, allowedActions, ...badge }) => ({
      id,
      title: name,
      path: allowedActions.includes('viewInternals')
        ? `/dashboard/activities/${activityId}/view`
        : `/activities/${activityId}`,
      byType: {
        BadgeRejected: { reason: badge.rejectionReason },
        AmendmentRejected: { reason: badge.amendment?.rejectionReason },
      },
    })),
  Enrollment: describeEnrollments,
  Assertion: async (ctx, ids) =>
    (await findAssertions(ctx, ids)).map(
      ({ id, name, revocationReason: reason, replacementId }) => ({
        id,
        title: name,
        path: `/badge/${replacementId ?? id}`,
        byType: { AssertionRevoked: { reason }, AssertionReissued: { reason } },
      }),
    ),
};

/** Those that the actor may still see, by id, in one batch for each kind. */
export async function findSubjects(
  ctx: Context,
  ids: readonly string[],
): Promise<Map<string, Subject>> {
  const subjects = new Map<string, Subject>();
  for (const kind of new Set(ids.map(kindOfId))) {
    const describe = kind && DESCRIBERS[kind];
    if (!describe) throw new Error(`Notifications cannot describe a ${kind}`);
    const ofKind = new Set(ids.filter((id) => kindOfId(id) === kind));
    for (const subject of await describe(ctx, [...ofKind])) subjects.set(subject.id, subject);
  }
  return subjects;
}

/** Undefined when the actor may no longer see it. */
export async function findSubject(ctx: Context, id: string): Promise<Subject | undefined> {
  return (await findSubjects(ctx, [id])).get(id);
}
