import type { DutyKind } from '#domain/home/duties.ts';

/** The list in which each kind of work is done, filtered to what waits. */
export const DUTY_PAGES: Record<DutyKind, string> = {
  Reports: '/dashboard/reports',
  ReportedMessages: '/dashboard/reportedMessages',
  HomeConfirmations: '/dashboard/ourStudents?confirmations=Pending&applicantStatuses=Pending',
  Enquiries: '/dashboard/enquiries',
  Applications: '/dashboard/applicants?applicantStatuses=Pending',
  Activities: '/dashboard/pendingActivities',
  JoinRequests: '/dashboard/communityUsers?joinStatus=Pending',
  RoleRequests: '/dashboard/userRoles',
  Communities: '/dashboard/pendingCommunities',
  Badges: '/dashboard/pendingBadges',
  ContactMessages: '/dashboard/contactMessages',
};
