import { line } from '#domain/platform/fields.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { emailAddress, personName } from '#domain/users/inputs.ts';

/** What a provider has said of someone, in the same form for both protocols. */
export interface Claims {
  issuer: string;
  /** Every lasting identifier that it sent, best first. */
  identifiers: [string, ...string[]];
  studentIdentifier: string | null;
  name: string | null;
  surname: string | null;
  /** Only an address that the provider can vouch for. */
  email: string | null;
  institutionId: string | null;
  isStudent: boolean;
}

/** Providers give one value as a text and several as a list. */
export function textsOf(value: unknown): string[] {
  return [value].flat().flatMap((each) => line(LIMITS.shortText).min(1).safeParse(each).data ?? []);
}

export function addressesOf(value: unknown): string[] {
  return textsOf(value).flatMap((each) => emailAddress.safeParse(each).data ?? []);
}

export function namesOf(
  given: unknown,
  family: unknown,
  full: unknown,
): Pick<Claims, 'name' | 'surname'> {
  const words = textsOf(full)[0]?.split(/\s+/) ?? [];
  const valid = (text?: string): string | null => personName.safeParse(text).data ?? null;
  // Someone with one name has no surname.
  const last = words.length > 1 ? words.pop() : undefined;
  const surname = valid(textsOf(family)[0]) ?? valid(last);
  const name = valid(textsOf(given)[0]) ?? valid(words.join(' '));
  return {
    name,
    surname: words.length === 1 && !last && surname === name ? null : surname,
  };
}

export const isStudentAffiliation = (affiliation: string): boolean =>
  /^student@/i.test(affiliation);

/** The European Student Identifier, among a person's `schacPersonalUniqueCode` values. */
export const studentIdentifierOf = (codes: unknown): string | null =>
  textsOf(codes).find((code) => /^urn:schac:personalUniqueCode:int:esi:./i.test(code)) ?? null;
