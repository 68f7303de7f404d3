/** What providers know a person by, best first. */
export const IDENTIFIER_KINDS = [
  'subject-id',
  'pairwise-id',
  'eduPersonUniqueId',
  'objectidentifier',
  'primarysid',
  'NameID',
  'eduPersonTargetedID',
  'eduPersonPrincipalName',
  'upn',
] as const;
export type IdentifierKind = (typeof IDENTIFIER_KINDS)[number];

/** User names. A person's can change, and can then be given to somebody else. */
const REASSIGNABLE: readonly string[] = [
  'eduPersonPrincipalName',
  'upn',
] satisfies IdentifierKind[];

/** The kind is part of an identifier, so that values of two kinds cannot collide. */
export const identifierOf = (kind: IdentifierKind, value: string): string => `${kind} ${value}`;

const kindOf = (identifier: string): string => identifier.split(' ', 1)[0] ?? '';

export const rankOf = (identifier: string): number =>
  IDENTIFIER_KINDS.indexOf(kindOf(identifier) as IdentifierKind);

/** Two people, whatever else they share: a provider gave them different lasting values of one kind. */
export function areInConflict(known: readonly string[], sent: readonly string[]): boolean {
  return sent.some(
    (one) =>
      !REASSIGNABLE.includes(kindOf(one)) &&
      known.some((other) => other !== one && kindOf(other) === kindOf(one)),
  );
}

/** What was sent, and what is known of the kinds that were not. */
export function merged(known: readonly string[], sent: readonly string[]): string[] {
  const kinds = new Set(sent.map(kindOf));
  return [...sent, ...known.filter((one) => !kinds.has(kindOf(one)))];
}
