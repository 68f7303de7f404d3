/** Failures of a request as a whole. GraphQL reports them as top-level errors. */
const REQUEST_ERRORS = {
  BAD_REQUEST: [400, 'The request could not be read.'],
  VARIABLE_INVALID: [400, 'A variable of the query is missing, or is not of its type.'],
  IDEMPOTENCY_KEY_INVALID: [
    400,
    'An Idempotency-Key has 1 to {{value}} printable ASCII characters.',
  ],
  UNAUTHENTICATED: [401, 'Please sign in to continue.'],
  FORBIDDEN: [403, 'You are not allowed to do this.'],
  PASSWORD_CHANGE_REQUIRED: [403, 'Choose a new password first.'],
  CLIENT_OUTDATED: [400, 'The site has been updated. Reload the page to continue.'],
  CURSOR_PAST_END: [
    409,
    'This cursor is past the end of the change log, as after a restore. Empty your copy, and start again without a cursor.',
  ],
  BODY_TOO_LARGE: [413, 'The request must be {{maxSize}} or less.'],
  TOO_LARGE_FOR_PROXY: [413, 'A proxy in front of the site refused the request as too large.'],
  UPLOAD_TOO_SLOW: [
    408,
    'The file arrived slower than {{value}} kB a second. Try again on a better connection.',
  ],
  UNSUPPORTED_MEDIA_TYPE: [415, 'The request body must be JSON.'],
  RATE_LIMITED: [429, 'Too many attempts: the limit is {{max}}. Try again in {{minutes}} min.'],
  FILES_BUSY: [429, 'Too many files are being handled just now. Try again in a minute.'],
  QUERY_TOO_COMPLEX: [400, 'The query passes the limit of {{max}} on {{limit}}.'],
  UPSTREAM_FAULT: [502, 'The service gave an answer that could not be understood.'],
  INTERNAL: [500, 'An unexpected error occurred.'],
  UNAVAILABLE: [503, 'The service cannot be reached right now. Please try again.'],
  SCANNER_UNAVAILABLE: [
    503,
    'Files cannot be checked for viruses right now. Please try again later.',
  ],
  STORAGE_FULL: [
    507,
    'The server’s disk is full, so nothing can be saved for now. Please try again later.',
  ],
} as const;

/** Refusals that the user can act on. Mutations return them in `userErrors`. */
const USER_ERRORS = {
  NOT_FOUND: [404, 'This item does not exist, or you cannot see it.'],
  VERSION_CONFLICT: [409, 'Someone changed this in the meantime. Reload it and try again.'],
  WRONG_STATE: [409, 'This is not possible in the item’s current state.'],
  IDEMPOTENCY_KEY_REUSED: [422, 'This Idempotency-Key has been used for a different request.'],
  ALREADY_DONE: [409, 'This has already been done, and its answer is no longer kept.'],
  STILL_RUNNING: [409, 'The first attempt is still running. Try again in a moment.'],

  REQUIRED: [422, '{{field}} is mandatory'],
  INVALID_VALUE: [422, '{{field}} is not valid'],
  TOO_SHORT: [422, '{{field}} should have {{value}} characters or more'],
  TOO_LONG: [422, '{{field}} should have a maximum of {{value}} characters'],
  TOO_SMALL: [422, '{{field}} should be {{value}} or more'],
  TOO_BIG: [422, '{{field}} should be {{value}} or less'],
  TOO_MANY: [422, '{{field}} should have a maximum of {{value}} entries'],
  NESTED_TOO_DEEPLY: [422, 'Quotations and lists may be nested {{value}} levels deep at most'],
  TOO_MANY_TABLE_CELLS: [422, 'The tables of a text may have {{value}} cells at most'],
  HALF_TYPED: [422, '{{field}} is incomplete or does not exist. Correct it, or clear it'],
  DATE_PASSED: [422, '{{field}} cannot be in the past'],
  COLOUR_UNREADABLE: [422, 'Give a colour such as #2f43c4, dark enough for white text'],
  TERMS_NOT_ACCEPTED: [422, 'You must accept the terms of use'],
  FILE_TOO_LARGE: [413, 'File size must be {{maxSize}} or less'],
  FILE_TYPE: [415, 'Only {{allowedTypes}} files are allowed'],
  FILE_INFECTED: [
    422,
    'The virus scanner found something harmful in this file, so it was refused.',
  ],
  FILE_TAKES_TOO_LONG: [
    422,
    'This file takes more than {{value}} s to read. Use a smaller or simpler one.',
  ],
  FILE_NEEDS_TOO_MUCH_MEMORY: [
    422,
    'This file takes more than {{value}} MB of memory to read. Use a smaller or simpler one.',
  ],
  IMAGE_TOO_LARGE: [422, 'An image may have {{value}} megapixels at most'],
  IMAGE_IS_HEIC: [
    415,
    'This is a HEIC photo, which cannot be read here. Export it as a JPEG, or on an iPhone choose Settings, Camera, Formats, Most Compatible.',
  ],
  IMAGE_DAMAGED: [
    415,
    'This {{format}} image is damaged or incomplete. Save or download it again, and choose the new copy.',
  ],

  PASSWORD_TOO_SHORT: [422, 'Password must be at least {{value}} characters'],
  PASSWORD_NEEDS_UPPERCASE: [422, 'Password must contain at least one uppercase letter'],
  PASSWORD_NEEDS_LOWERCASE: [422, 'Password must contain at least one lowercase letter'],
  PASSWORD_NEEDS_NUMBER: [422, 'Password must contain at least one number'],
  INVALID_CREDENTIALS: [401, 'The e-mail address or the password is wrong.'],
  EMAIL_NOT_CONFIRMED: [403, 'Confirm your e-mail address first, with the link that we sent you.'],
  WRONG_PASSWORD: [422, 'This is not your current password'],
  PASSWORD_UNCHANGED: [422, 'The new password must differ from the current one'],
  PASSWORDS_DIFFER: [422, "Passwords don't match"],
  ACCOUNT_SUSPENDED: [403, 'This account is suspended. Contact your administrator.'],
  EMAIL_TAKEN: [409, 'This address already belongs to an account.'],
  ADDRESS_NOT_LOCAL: [422, 'You can only invite addresses of your own institution.'],
  ADDRESS_NEEDED: [409, 'Confirm an e-mail address to finish signing in.'],
  IDENTITY_TAKEN: [409, 'This university account is linked to another account here.'],
  LAST_SIGN_IN_METHOD: [409, 'Set a password first, or you could no longer sign in.'],
  METADATA_INVALID: [422, 'This metadata cannot be used: {{reason}}'],
  HTTPS_NEEDED: [
    422,
    'Give an address that begins with https:// and holds no user name or password',
  ],
  ADDRESS_PRIVATE: [
    422,
    'This address is on a private network, which the setting OUTGOING_PRIVATE_RANGES must allow',
  ],
  KIND_OUT_OF_SCOPE: [422, 'The key’s scopes do not let it read every kind that is chosen'],
  WEBHOOK_EXISTS: [409, 'This key has a webhook already.'],
  UNKNOWN_COUNTRY: [400, 'Enter a country’s two-letter ISO code, such as RO, GB or GR'],
  INSTITUTION_NAME_TAKEN: [409, 'Another institution has this name'],
  INSTITUTION_IN_USE: [
    409,
    'Activities, communities, service keys or university sign-ins refer to this institution, so it cannot be removed.',
  ],
  DOMAIN_TAKEN: [409, '{{value}} belongs to another institution'],
  ROLE_EXISTS: [409, 'Role already exists. Please wait Admin approval.'],
  LAST_ADMIN: [409, 'This is the only Admin. Hand the role over to someone else first.'],
  STILL_COORDINATOR: [409, 'An activity that is not over needs a coordinator. Hand it over first.'],
  FRESH_SIGN_IN_NEEDED: [
    409,
    'To show that it is you, sign out, sign in again and come straight back.',
  ],
  SECOND_FACTOR_NEEDED: [401, 'This account also needs a code, or its passkey.'],
  FACTOR_CODE_WRONG: [
    422,
    'This code is wrong or has been used. Wait for the next one, or use a recovery code.',
  ],
  SETUP_CODE_WRONG: [
    422,
    'This is not the code for this key. Check the app, and that its clock is right.',
  ],
  SETUP_EXPIRED: [409, 'This set-up has expired, or another has been begun. Start again.'],
  PASSKEY_REFUSED: [422, 'This passkey is not known here, or its answer came too late. Try again.'],
  FRESH_PROOF_NEEDED: [403, 'Show your second factor again to do this.'],
  TOO_MANY_FACTORS: [409, 'An account may have {{value}} passkeys at most. Remove one first.'],
  NO_FACTORS: [409, 'This account has no second factor.'],
  LINK_FROM_PROFILE: [
    409,
    'The account with this address has a second factor. Sign in to it first, and link your university from your profile.',
  ],
  LINK_NEEDS_ADMIN: [
    403,
    'An account with a privileged role can link a university only from a sign-in that meets the alliance’s requirement. If you have none, ask an Admin.',
  ],
  WOULD_LOCK_YOU_OUT: [
    409,
    'Your own sign-in does not meet this, so you would lose your roles. Sign in that way first.',
  ],
  PARTNER_ADDRESS_NEEDED: [
    403,
    'Only an address at a partner university can register. Use yours, or ask for an invitation.',
  ],
  INVITATION_NEEDED: [
    403,
    'Accounts are opened by invitation. If you have one, use the link in its mail.',
  ],
  NOT_THE_ADDRESS: [422, 'This is not the account’s address'],
  LINK_INVALID: [422, 'This link has expired or has already been used.'],

  ALREADY_MEMBER: [409, 'You have already joined this community.'],
  BANNED: [409, 'You cannot join this community.'],
  PERSON_BANNED: [409, 'This person is banned from the community.'],
  ADMINISTRATOR_NOT_BANNABLE: [409, 'An administrator of the community cannot be banned from it.'],
  LAST_OWNER: [409, 'A community needs an owner. Hand it over first.'],
  TOO_MANY_HIGHLIGHTS: [409, 'A maximum of {{value}} communities can be highlighted'],
  COMMUNITY_HAS_ACTIVITIES: [409, 'This community has approved activities that are not over yet.'],
  COMMUNITY_DELETED: [409, 'The activity’s community has been deleted. It needs another one.'],
  TOO_MANY_FORUMS: [409, 'A community can have {{value}} forums at most.'],
  TOO_MANY_MENTIONS: [422, 'A text can mention {{value}} people at most'],
  TOO_MANY_IMAGES: [422, 'A text can show {{value}} images at most'],
  IMAGE_NOT_YOURS: [422, 'You can only add images that you have uploaded'],
  COMMUNITY_STORAGE_FULL: [
    409,
    'The files of a community may take {{value}} MB, and these do not fit. A moderator can remove old ones.',
  ],
  FILE_NOT_AS_NAMED: [
    415,
    'This file is not what its name says ({{value}}). Save it again from its program.',
  ],
  POLL_CLOSED: [409, 'This poll is closed.'],
  TOO_FEW_CHOICES: [422, 'A poll needs two choices or more'],
  ONE_CHOICE_ONLY: [422, 'This poll takes one choice.'],
  NOT_AN_ADDRESS: [422, '“{{value}}” is not an e-mail address'],
  NOBODY_TO_INVITE: [422, 'Choose someone, or paste at least one e-mail address'],
  TOO_MANY_INVITATIONS: [
    429,
    'One person can send {{value}} invitations a day. Use a link, or go on tomorrow.',
  ],
  INVITATION_EXPIRED: [409, 'This invitation has expired. Ask for a new one.'],
  INVITATION_USED_UP: [409, 'This invitation has been used up. Ask for a new one.'],
  INVITATION_ENDED: [409, 'This invitation has been withdrawn or declined.'],
  INVITATION_NOT_YOURS: [409, 'This invitation is for another account.'],
  THREAD_LOCKED: [409, 'A moderator has locked this thread.'],
  ALREADY_REPORTED: [409, 'You have already reported this. The moderators will look at it.'],

  ENDS_BEFORE_START: [422, 'The end cannot be before the start'],
  WINDOW_ENDS_AFTER_PERIOD: [422, 'Applications cannot close after the activity ends'],
  EXTERNAL_ID_TAKEN: [409, 'Another activity of this institution already has this identifier'],
  NOT_AN_ORGANISER: [
    409,
    'This person does not organise the activity. Hand it over to them first.',
  ],
  AMENDMENT_PENDING: [409, 'Another amendment is still waiting for approval.'],
  NOTHING_CHANGED: [422, 'An amendment must change something.'],
  FEWER_PLACES_THAN_HELD: [409, 'There must be at least as many places as are taken ({{value}})'],
  ALREADY_ORGANISER: [409, 'This person already has that role in the activity'],
  TOO_MANY_CO_ORGANISERS: [409, 'An activity may have {{value}} co-organisers at most.'],
  NO_PARTICIPANTS: [409, 'Nobody has accepted a place yet.'],
  ALREADY_INVOLVED: [409, 'This person already has an open application or a place.'],
  ALREADY_APPLIED: [409, 'You have already applied to this activity.'],
  FEEDBACK_GIVEN: [409, 'You have already given your feedback on this activity.'],
  FEEDBACK_CLOSED: [409, 'Participants can give feedback for 30 days after an activity ends.'],
  APPLICATIONS_CLOSED: [409, 'This activity is not taking applications.'],
  ACTIVITY_FULL: [409, 'Every place in this activity is taken.'],
  QUOTA_FULL: [409, 'Every place for this person’s university is taken.'],
  QUOTAS_OVER_TOTAL: [
    422,
    'The quotas and the places held outside them need {{value}} places, which is more than the activity has.',
  ],
  INSTITUTION_NOT_ELIGIBLE: [409, 'This activity is only for people from some universities.'],
  STUDY_LEVEL_NOT_ELIGIBLE: [
    409,
    'This activity is only for some study levels. Check the study level in your profile.',
  ],
  AWAITS_HOME_CONFIRMATION: [409, 'The home university has not confirmed this application yet.'],
  REFUSED_BY_HOME: [409, 'The home university has refused this application.'],
  NEEDS_APPROVAL_FLOW: [422, 'This works only when the organisers decide who gets a place.'],
  DATE_NOT_AHEAD: [422, 'Choose a day after today.'],
  LISTED_TWICE: [422, 'This is in the list twice.'],
  FORM_CHANGED: [409, 'The questions have changed. Reload the page to see them.'],
  APPLICATION_LOCKED: [409, 'These answers can no longer be changed.'],
  CRITERIA_IN_USE: [
    409,
    'Scores have been given, so criteria can no longer be added, removed or reweighted.',
  ],
  RANKING_HIDDEN: [
    409,
    'You cannot see the whole ranking, because it holds your own application or one that you have yet to score.',
  ],
  RANKING_CHANGED: [
    409,
    'Applications, scores or places have changed since the preview. Look at it again.',
  ],
  TICKET_FORGED: [422, 'This is not a ticket from this site, or it has been altered.'],
  TICKET_FOREIGN: [409, 'This ticket is not for this activity.'],
  TICKET_WITHDRAWN: [409, 'This ticket has been withdrawn: its holder no longer has a place.'],
  NO_PLACE_HELD: [409, 'This person has no place in the activity.'],
  DOOR_NOT_OPEN: [409, 'Check-in opens at {{value}}.'],
  DOOR_CLOSED: [409, 'This ended over a day ago, so only an organiser can change who came.'],
  ASK_AN_ORGANISER: [409, 'Only an organiser can give this person a place.'],
  NO_CODE_NOW: [409, 'No online meeting of this activity is on now.'],
  CODE_WRONG: [422, 'This code is wrong or has expired. Type the one that is on screen now.'],
  PROPOSAL_CHANGED: [409, 'The register has changed since this was proposed. Look at it again.'],
  PROPOSAL_TOO_EARLY: [
    409,
    'Participation can be confirmed on the last day, once the last meeting has begun.',
  ],
  OUTSIDE_PERIOD: [422, 'Meetings must lie within the activity’s period, {{first}} to {{last}}.'],
  NO_PERIOD: [409, 'Give the activity its first and last day before you plan its meetings.'],
  ROOM_OR_LINK_NEEDED: [422, 'Give a room, a joining link or both.'],
  ALREADY_ANSWERED: [409, 'Another organiser has answered this question in the meantime.'],
  TOO_MANY_SAVED: [409, 'You have saved {{value}} already. Remove one first.'],
  TOO_MANY_MEETINGS: [409, 'An activity may have {{value}} meetings at most.'],
  ACTIVITY_CANCELLED: [409, 'This activity has been cancelled.'],
  OFFER_EXPIRED: [409, 'This offer has expired.'],
  TOO_LATE_TO_WITHDRAW: [
    409,
    'You can only withdraw before the activity’s last day, or before a one-day activity starts.',
  ],
  ACTIVITY_ENDED: [409, 'This activity has ended.'],
  TOO_EARLY_FOR_ATTENDANCE: [409, 'Attendance can be marked from the activity’s last day.'],

  NOT_A_TABLE: [
    415,
    'This file is neither a workbook nor text that we can read. Save it as XLSX, without a password, or as CSV UTF-8.',
  ],
  WORKBOOK_TOO_LARGE: [
    413,
    'This workbook unpacks to more than {{maxSize}}, or has cells far outside its table. Save it as CSV.',
  ],
  SEVERAL_SHEETS: [
    422,
    'Several sheets hold rows to import. Keep one, and import the others separately.',
  ],
  AMBIGUOUS_ENCODING: [
    422,
    'This file is not UTF-8. Choose the code page in which its accented letters read rightly, or save it as XLSX or CSV UTF-8.',
  ],
  TEXT_DAMAGED: [
    422,
    'This file is marked as Unicode, but part of it is not. Save it again as XLSX or CSV UTF-8.',
  ],
  UNCLOSED_QUOTE: [422, 'A quotation mark opened in row {{value}} is never closed.'],
  TABLE_EMPTY: [422, 'The table has no rows under its header.'],
  TOO_MANY_ROWS: [422, 'A table may have {{value}} rows at most.'],
  TOO_MANY_COLUMNS: [422, 'A table may have {{value}} columns at most.'],
  TOO_MANY_CELLS: [
    422,
    'A table may have {{rows}} rows of {{columns}} cells at most, empty cells included.',
  ],
  COLUMN_MISSING: [422, 'The table has no column “{{value}}”.'],
  COLUMN_REPEATED: [422, 'The column “{{value}}” appears twice.'],
  ROW_LENGTH: [
    422,
    'This row has more or fewer cells than the header. Put quotation marks around a value that holds a separator.',
  ],
  ROW_REPEATED: [422, 'This row is about the same thing as row {{value}}.'],
  CELL_ERROR: [
    422,
    'This cell holds the error {{value}} in place of a value. Correct its formula, or empty it.',
  ],
  FORMULA_NOT_CALCULATED: [
    422,
    'This formula was saved without its result. Open the file in a spreadsheet program and save it again.',
  ],
  NOT_A_NUMBER: [422, '“{{value}}” is not a number.'],
  AMBIGUOUS_NUMBER: [
    422,
    '“{{value}}” may have a decimal or a thousands separator. Write it without one, or with fewer decimals.',
  ],
  NOT_A_DATE: [
    422,
    '“{{value}}” is not a date. Write it day first, as 15/03/2027, or as 2027-03-15.',
  ],
  NOT_A_TIME: [422, '“{{value}}” is not a time. Write it as 09:30.'],
  NOT_A_GRADE: [422, '“{{value}}” is not a grade from 1 to 5.'],
  UNKNOWN_CHOICE: [422, '“{{value}}” is not one of the choices for this column.'],
  NOT_GRADABLE: [409, 'Grades are for people who took part and have no badge yet.'],
  IMPORT_MATCH_SUBMITTED: [409, 'This row would change an activity that is no longer a draft.'],
  IMPORT_MATCH_AMBIGUOUS: [
    409,
    'Several activities have this title and first day. Give them identifiers.',
  ],

  MARK_OFF_SCALE: [422, '“{{value}}” is not on this activity’s scale: {{scale}}'],
  NO_MARK_SCALE: [422, 'This activity has no scale of marks. Set one first.'],
  MARK_IN_USE: [409, 'The mark “{{value}}” has been given, and is not on this scale.'],
  TOO_MANY_CREDITS: [422, 'A result may have the activity’s credits at most ({{value}})'],
  CREDITS_WITHOUT_PASS: [422, 'Someone who failed earns no credits'],
  MORE_THAN_EARNED: [422, 'No more credits can be recognised than were earned ({{value}})'],
  NOT_A_PARTICIPANT: [409, 'Results are for people whose participation is confirmed.'],
  OWN_RESULT: [409, 'Another organiser must record your own result.'],
  RESULT_RELEASED: [
    409,
    'This person’s result has been released. Only a correction can change it.',
  ],
  RESULT_NOT_RELEASED: [409, 'This person has no released result yet.'],
  RESULT_FAILED: [409, 'Someone who failed gets no badge.'],
  NOTHING_TO_RELEASE: [409, 'No result is waiting to be released.'],
  NOTHING_TO_CORRECT: [422, 'The result and its transcript would stay as they are.'],
  NOTHING_TO_RECOGNISE: [409, 'This result has no credits to recognise.'],

  BADGE_EXISTS: [409, 'This activity already has a badge.'],
  BADGE_NOT_APPROVED: [409, 'The activity needs an approved badge first.'],
  BADGE_EXPIRED: [409, 'The badge’s expiry date has passed.'],
  ADDRESS_UNCONFIRMED: [
    409,
    'An Admin must confirm the site’s address before badges can be signed.',
  ],
  ASSERTION_REVOKED: [409, 'This badge has been revoked.'],
  ISSUING_IN_PROGRESS: [409, 'This activity’s badges are still being issued.'],
  NOBODY_TO_AWARD: [409, 'No confirmed participant is waiting for this badge.'],
  AUDIENCE_EMPTY: [409, 'Nobody in this audience takes the newsletter, so nothing was sent.'],
  TOO_MANY_DRAFTS: [409, 'There are {{value}} drafts already. Send or delete one first.'],
  NEWSLETTER_FINISHED: [409, 'No mail of this newsletter is left to stop.'],
  NOT_A_BADGE: [
    415,
    'This file holds no badge. Choose an Open Badge as JSON, PNG or SVG, or a PDF certificate from this site.',
  ],
  CREDENTIAL_TOO_COMPLEX: [
    413,
    'A credential may have {{maxSize}}, {{values}} values and {{depth}} levels of nesting at most.',
  ],
  TOO_MANY_CONTEXTS: [413, 'A credential may name {{value}} contexts at most.'],
  GRADES_MISMATCH: [422, 'Give exactly one grade for each of the activity’s goals'],
} as const;

export const ERRORS = { ...REQUEST_ERRORS, ...USER_ERRORS };

export type ErrorCode = keyof typeof ERRORS;
export type UserErrorCode = keyof typeof USER_ERRORS;
export type ErrorParams = Record<string, string | number>;

export interface Problem {
  code: ErrorCode;
  /** The path of the input at fault, such as `grades.0.grade`. */
  field: string | null;
  params: ErrorParams;
}

export function isErrorCode(code: unknown): code is ErrorCode {
  return typeof code === 'string' && Object.hasOwn(ERRORS, code);
}

export function isUserErrorCode(code: string): code is UserErrorCode {
  return Object.hasOwn(USER_ERRORS, code);
}

export function problem(
  code: ErrorCode,
  field: string | null = null,
  params: ErrorParams = {},
): Problem {
  return { code, field, params };
}

/** The English text, for programs and logs. The client translates by code. */
export function describeProblem({ code, field, params }: Problem): string {
  const values: ErrorParams = { field: field ?? 'The value', ...params };
  return ERRORS[code][1].replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name]));
}

/** A failure that is safe to show to the caller. Any other error is reported as INTERNAL. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly status: number;
  readonly problems: readonly Problem[];

  constructor(reason: ErrorCode | Problem, ...others: Problem[]) {
    const first = typeof reason === 'string' ? problem(reason) : reason;
    super(describeProblem(first));
    this.code = first.code;
    this.status = ERRORS[first.code][0];
    this.problems = [first, ...others];
  }
}

export function refuseIfAny([first, ...others]: readonly Problem[]): void {
  if (first) throw new Refusal(first, ...others);
}

/** Hidden and missing items get the same refusal, so that it reveals nothing. */
export function found<Item>(item: Item | null | undefined, field: string | null = null): Item {
  if (item === null || item === undefined) throw new Refusal(problem('NOT_FOUND', field));
  return item;
}

/** The one item of a batch read. */
export function foundOne<Item>([item]: readonly Item[], field: string | null = null): Item {
  return found(item, field);
}
