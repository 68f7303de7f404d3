const REVIEW = ['created', 'updated', 'submitted', 'approved', 'rejected', 'escalated'] as const;
const AMENDING = [
  'amendmentProposed',
  'amendmentRejected',
  'amendmentWithdrawn',
  'amended',
] as const;

/** Everything that can happen to each kind of item. Names are stored: never reuse one. */
// oxfmt-ignore
const ACTIONS = {
  activity: [
    ...REVIEW, ...AMENDING, 'deleted', 'flagged', 'cancelled', 'institutionsChanged', 'handedOver',
    'attendanceSet', 'doorHelperAdded',
    'coOrganiserAdded', 'coOrganiserRemoved', 'issuingStarted', 'issuingFinished', 'revised',
    'feedbackAsked',
    'quotasChanged', 'quotasReleased', 'committeeChanged', 'committeeTold', 'editionBegun',
    'timetableChanged', 'timetableTold', 'meetingReminded',
    'scaleChanged', 'resultsDrafted',
  ],
  announcement: ['sent'],
  article: ['saved', 'deleted'],
  assertion: ['issued', 'revoked', 'shown', 'hidden', 'erased'],
  badge: [...REVIEW, ...AMENDING, 'deleted'],
  checkIn: ['recorded', 'undone'],
  community: [...REVIEW, 'highlighted', 'unhighlighted', 'handedOver', 'deleted'],
  contact: ['sent', 'marked', 'deleted'],
  directMessage: ['sent', 'reported', 'closed'],
  enquiry: ['sent', 'answered'],
  enrollment: [
    'applied', 'accepted', 'rejected', 'invited', 'waitlisted', 'reordered', 'annotated', 'promoted',
    'walkedIn', 'confirmed', 'declined', 'expired', 'withdrawn', 'closed', 'attendanceMarked', 'graded',
    'awardRevoked', 'awarded', 'fileExpired', 'erased', 'reopened', 'answered', 'homeAsked',
    'homeReminded', 'homeConfirmed', 'homeRefused', 'homeWaived',
    'resultReleased', 'resultCorrected', 'recognitionAsked', 'recognitionRecorded',
  ],
  faq: ['saved', 'deleted'],
  file: ['uploaded', 'foundInfected'],
  forum: ['created', 'updated', 'deleted'],
  institution: ['created', 'updated', 'providerSet', 'providerRemoved', 'deleted'],
  invitation: ['created', 'sent', 'accepted', 'declined', 'revoked'],
  issuer: ['addressConfirmed', 'keyRotated', 'keyDisowned'],
  membership: [
    'requested', 'joined', 'accepted', 'declined', 'left', 'removed', 'banned', 'unbanned',
    'roleChanged',
  ],
  message: [
    'created', 'updated', 'deleted', 'mentioned', 'liked', 'unliked', 'pinned', 'unpinned', 'locked',
    'unlocked', 'hidden', 'shown', 'answerAccepted', 'answerCleared', 'pollClosed', 'fileRemoved',
  ],
  newsletter: ['sent', 'stopped', 'saved', 'deleted'],
  report: ['created', 'upheld', 'dismissed'],
  role: ['requested', 'granted', 'deleted'],
  score: ['saved'],
  serviceKey: [
    'created', 'revoked', 'webhookSaved', 'webhookDeleted', 'webhookSwitchedOn', 'webhookSwitchedOff',
    'webhookSecretRenewed',
  ],
  session: ['started', 'ended'],
  site: ['updated', 'pageUpdated', 'tokenKeyRotated', 'samlKeyAnnounced', 'samlKeyRotated', 'securityChanged'],
  user: [
    'registered', 'confirmed', 'updated', 'invited', 'suspended', 'reinstated', 'institutionSet',
    'roleRemoved', 'prompted', 'reminded', 'passwordChanged', 'passwordReset',
    'temporaryPasswordSet', 'addressChanged', 'addressReplaced', 'identityLinked',
    'identityUnlinked', 'calendarFeedChanged', 'dataDownloaded', 'erased',
    'savesChanged', 'listed', 'unlisted',
    'factorAdded', 'factorRemoved', 'factorsReset', 'recoveryCodesRenewed', 'recoveryCodeUsed',
    'otherSignInsEnded', 'recoveryLinkPrinted',
  ],
} as const;

export type ChangeKind = keyof typeof ACTIONS;
export type ChangeAction = (typeof ACTIONS)[ChangeKind][number];
export type ChangeType = {
  [Kind in ChangeKind]: `${Kind}.${(typeof ACTIONS)[Kind][number]}`;
}[ChangeKind];

/** The log also says that an entity reads differently because of something else, which no audit does. */
export type LoggedType = ChangeType | `${Uncapitalize<FollowedKind>}.refreshed`;

/** What the change feed reports on, with the scope that a key needs for each. */
export const FOLLOWED_SCOPES = {
  Activity: 'ReadCatalogue',
  Badge: 'ReadCatalogue',
  Community: 'ReadCatalogue',
  Institution: 'ReadCatalogue',
  Enrollment: 'ReadEnrollments',
  Assertion: 'ReadAssertions',
} as const;
export type FollowedKind = keyof typeof FOLLOWED_SCOPES;
export const FOLLOWED_KINDS = Object.keys(FOLLOWED_SCOPES) as FollowedKind[];

export const CHANGE_KINDS = Object.keys(ACTIONS) as ChangeKind[];

/** What can happen to a kind of item or, without one, to any. */
export function actionsOf(kind?: ChangeKind): ChangeAction[] {
  return [...new Set((kind ? [kind] : CHANGE_KINDS).flatMap((each) => [...ACTIONS[each]]))];
}
