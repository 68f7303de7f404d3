export const ACTIVITY_STATUSES = ['Draft', 'PendingApproval', 'Approved', 'Rejected'] as const;
export type ActivityStatus = (typeof ACTIVITY_STATUSES)[number];

export const OFFER_TYPES = [
  'ErasmusCourse',
  'Internship',
  'Job',
  'PhDFellowship',
  'Activity',
  'Contest',
  'Course',
  'Workshop',
  'MOOC',
  'FullStudyProgramme',
  'Phd',
  'PostDoc',
  'Conference',
  'Challenge',
  'SeasonalSchool',
  'SocialEvent',
  'Talk',
  'Thesis',
] as const;
export type OfferType = (typeof OFFER_TYPES)[number];

export const TARGET_USERS = [
  'BachelorStudent',
  'MastersStudent',
  'PhdFellow',
  'Researcher',
  'External',
  'AdministrativeStaff',
] as const;
export type TargetUser = (typeof TARGET_USERS)[number];

export const PARTICIPATION_MODES = ['Remote', 'InPerson', 'Hybrid'] as const;
export type ParticipationMode = (typeof PARTICIPATION_MODES)[number];

export const APPLICATION_FLOWS = ['AutoEnrollment', 'OwnerApproval', 'MutualApproval'] as const;
export type ApplicationFlow = (typeof APPLICATION_FLOWS)[number];

export const ACTIVITY_LANGUAGES = [
  'English',
  'Romanian',
  'German',
  'Italian',
  'French',
  'Spanish',
  'Turkish',
  'Hungarian',
] as const;
export type ActivityLanguage = (typeof ACTIVITY_LANGUAGES)[number];

// oxfmt-ignore
export const LANGUAGE_CODES: Record<ActivityLanguage, string> = {
  English: 'en', Romanian: 'ro', German: 'de', Italian: 'it', French: 'fr', Spanish: 'es',
  Turkish: 'tr', Hungarian: 'hu',
};

/** The kinds that other catalogues call a course. */
// oxfmt-ignore
export const COURSE_TYPES: readonly OfferType[] = [
  'ErasmusCourse', 'Course', 'MOOC', 'SeasonalSchool', 'Workshop', 'Challenge',
];

export const APPLICATION_STATUSES = ['NotYetOpen', 'Open', 'Full', 'Closed'] as const;
export type ApplicationStatus = (typeof APPLICATION_STATUSES)[number];

export const AVAILABILITY_FILTERS = ['All', 'OpenForApplication', 'Passed', 'Upcoming'] as const;
export const COMMUNITY_SCOPE_FILTERS = [
  'AllCommunities',
  'MyCommunities',
  'GlobalCommunity',
] as const;
export const ACTIVITY_SORT_FIELDS = [
  'Name',
  'PublishDate',
  'CreationDate',
  'Relevance',
  'ClosingSoonest',
  'StartingSoonest',
] as const;
export const EQF_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

/** The vocabulary that names the values of each field that is a choice. */
export const FIELD_VOCABULARIES: Record<string, string | undefined> = {
  offerType: 'offerType',
  sdgs: 'sdg',
  offerFields: 'offerField',
  targetUsers: 'targetUser',
  languages: 'language',
  participationMode: 'participationMode',
  applicationFlow: 'applicationFlow',
  eligibleStudyLevels: 'studyLevel',
};

// oxfmt-ignore
export const QUESTION_KINDS = [
  'ShortText', 'LongText', 'OneChoice', 'SeveralChoices', 'YesOrNo', 'Date', 'File',
] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

export const QUESTION_STAGES = ['Applying', 'PlaceConfirmed'] as const;
export type QuestionStage = (typeof QUESTION_STAGES)[number];

export const hasChoices = (kind: QuestionKind): boolean =>
  kind === 'OneChoice' || kind === 'SeveralChoices';
