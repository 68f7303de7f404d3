export const SITE_ROLES = [
  'None',
  'Admin',
  'LocalAdmin',
  'OfferApprover',
  'AcademicCoordinator',
  'CommunityCoordinator',
  'CommunityModerator',
  'JointDegreeCoordinator',
  'ActivityCoordinator',
  'Student',
  'CommunicationAdmin',
  'GlobalOfferApprover',
  'GlobalAcademicCoordinator',
] as const;

export type SiteRole = (typeof SITE_ROLES)[number];
