export const ID_PREFIXES = {
  Activity: 'act',
  Announcement: 'anc',
  Assertion: 'asr',
  AuditEntry: 'aud',
  Badge: 'bdg',
  CheckIn: 'chk',
  Comment: 'cmt',
  Community: 'com',
  Enquiry: 'enq',
  DirectMessage: 'dms',
  Enrollment: 'enr',
  Article: 'art',
  ContactMessage: 'ctc',
  Factor: 'fac',
  FaqQuestion: 'fqq',
  FaqTopic: 'fqt',
  File: 'fil',
  Identity: 'idn',
  Forum: 'frm',
  ForumFile: 'ffl',
  Invitation: 'inv',
  Institution: 'ins',
  Meeting: 'mtg',
  Membership: 'mem',
  Newsletter: 'nws',
  NewsletterDraft: 'nwd',
  Notification: 'ntf',
  Post: 'pst',
  Report: 'rpt',
  SavedSearch: 'svs',
  Score: 'scr',
  ServiceKey: 'key',
  Session: 'ses',
  StatusList: 'stl',
  TimetableNotice: 'ttn',
  User: 'usr',
  UserRole: 'rol',
  Webhook: 'whk',
  WebhookDelivery: 'dlv',
} as const;

export type EntityKind = keyof typeof ID_PREFIXES;

const ID_SHAPE = /^([a-z]{3})_[0-9a-f]{32}$/;
const KIND_BY_PREFIX = new Map<string, EntityKind>(
  Object.entries(ID_PREFIXES).map(([kind, prefix]) => [prefix, kind as EntityKind]),
);

export function newId(kind: EntityKind): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return `${ID_PREFIXES[kind]}_${hex}`;
}

/** The kind of entity that an id names, or undefined when the text is not an id. */
export function kindOfId(id: string): EntityKind | undefined {
  const prefix = ID_SHAPE.exec(id)?.[1];
  return prefix === undefined ? undefined : KIND_BY_PREFIX.get(prefix);
}
