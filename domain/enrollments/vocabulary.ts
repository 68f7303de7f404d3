export const OWNER_STATUSES = ['Pending', 'Approved', 'Rejected'] as const;
export const APPLICANT_STATUSES = ['Pending', 'Accepted', 'Rejected', 'Withdrawn'] as const;
export const ENROLLMENT_STATUSES = [
  'Pending',
  'Accepted',
  'Rejected',
  'Withdrawn',
  'ParticipatedInActivity',
  'Absent',
  'AssertionCreated',
] as const;
export const ENROLLMENT_STATES = [
  'Applied',
  'Waiting',
  'Offered',
  'Enrolled',
  'Declined',
  'Expired',
  'Rejected',
  'NotSelected',
  'Withdrawn',
  'Participated',
  'Absent',
  'Awarded',
] as const;
export const ENROLLMENT_SORT_FIELDS = [
  'ApplicationDate',
  'Name',
  'WaitingPosition',
  'ApplicantName',
] as const;

export type OwnerStatus = (typeof OWNER_STATUSES)[number];
export type ApplicantStatus = (typeof APPLICANT_STATUSES)[number];
export type EnrollmentStatus = (typeof ENROLLMENT_STATUSES)[number];
export type EnrollmentState = (typeof ENROLLMENT_STATES)[number];

interface StateMeaning {
  /** Null keeps the owner status that the enrollment had before. */
  owner: OwnerStatus | null;
  applicant: ApplicantStatus;
  status: EnrollmentStatus;
  holdsPlace: boolean;
}

// oxfmt-ignore
export const STATE_MEANINGS: Record<EnrollmentState, StateMeaning> = {
  Applied:      { owner: 'Pending',  applicant: 'Pending',   status: 'Pending',                holdsPlace: false },
  Waiting:      { owner: 'Pending',  applicant: 'Pending',   status: 'Pending',                holdsPlace: false },
  Offered:      { owner: 'Approved', applicant: 'Pending',   status: 'Pending',                holdsPlace: true },
  Enrolled:     { owner: 'Approved', applicant: 'Accepted',  status: 'Accepted',               holdsPlace: true },
  Declined:     { owner: 'Approved', applicant: 'Rejected',  status: 'Rejected',               holdsPlace: false },
  Expired:      { owner: 'Approved', applicant: 'Rejected',  status: 'Rejected',               holdsPlace: false },
  Rejected:     { owner: 'Rejected', applicant: 'Rejected',  status: 'Rejected',               holdsPlace: false },
  NotSelected:  { owner: 'Rejected', applicant: 'Rejected',  status: 'Rejected',               holdsPlace: false },
  Withdrawn:    { owner: null,       applicant: 'Withdrawn', status: 'Withdrawn',              holdsPlace: false },
  Participated: { owner: 'Approved', applicant: 'Accepted',  status: 'ParticipatedInActivity', holdsPlace: true },
  Absent:       { owner: 'Approved', applicant: 'Accepted',  status: 'Absent',                 holdsPlace: true },
  Awarded:      { owner: 'Approved', applicant: 'Accepted',  status: 'AssertionCreated',       holdsPlace: true },
};

export function statesWhere(holds: (meaning: StateMeaning) => boolean): EnrollmentState[] {
  return ENROLLMENT_STATES.filter((state) => holds(STATE_MEANINGS[state]));
}

export const PARTICIPANT_STATES = statesWhere(({ applicant }) => applicant === 'Accepted');
/** Those who took a place and have not been marked absent. */
export const PRESENT_STATES = PARTICIPANT_STATES.filter((state) => state !== 'Absent');
export const UNDECIDED_STATES = statesWhere(({ applicant }) => applicant === 'Pending');
/** Those who are told when the activity changes. */
export const INVOLVED_STATES = [...UNDECIDED_STATES, ...PARTICIPANT_STATES];
export const PLACE_HOLDING_STATES = statesWhere(({ holdsPlace }) => holdsPlace);

/** Whether someone took part, or null until their attendance has been marked. */
export function attendanceOf(state: EnrollmentState): boolean | null {
  if (state === 'Absent') return false;
  return state === 'Participated' || state === 'Awarded' ? true : null;
}

export const ATTENDED_STATES = ENROLLMENT_STATES.filter((state) => attendanceOf(state));

export const CONFIRMATION_STATUSES = ['Pending', 'Confirmed', 'Refused', 'Waived'] as const;
export type ConfirmationStatus = (typeof CONFIRMATION_STATUSES)[number];

/** No place is given while an application's confirmation is one of these. */
export const BLOCKING_CONFIRMATIONS: readonly ConfirmationStatus[] = ['Pending', 'Refused'];

/** Those on which the organisers have yet to give or refuse a place. */
export const CANDIDATE_STATES: readonly EnrollmentState[] = ['Applied', 'Waiting'];
