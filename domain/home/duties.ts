/** The most urgent first: harm that is in sight, then people whose deadline runs, then publishing. */
export const DUTY_KINDS = [
  'Reports',
  'ReportedMessages',
  'HomeConfirmations',
  'Enquiries',
  'Applications',
  'Activities',
  'JoinRequests',
  'RoleRequests',
  'Communities',
  'Badges',
  'ContactMessages',
] as const;

export type DutyKind = (typeof DUTY_KINDS)[number];
