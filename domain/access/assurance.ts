import type { SiteRole } from './roles.ts';

export const SIGN_IN_REQUIREMENTS = [
  'None',
  'SecondFactorOrUniversity',
  'SecondFactor',
  'University',
] as const;
export type SignInRequirement = (typeof SIGN_IN_REQUIREMENTS)[number];

/** What a sign-in has shown of its person, beyond a password. */
export interface Assurance {
  hasShownFactor: boolean;
  isFromUniversity: boolean;
}

/** The roles that give no right over other people or their items. */
export const UNPRIVILEGED_ROLES: readonly SiteRole[] = ['None', 'Student'];

export function meets(
  requirement: SignInRequirement,
  { hasShownFactor, isFromUniversity }: Assurance,
): boolean {
  return {
    None: true,
    SecondFactorOrUniversity: hasShownFactor || isFromUniversity,
    SecondFactor: hasShownFactor,
    University: isFromUniversity,
  }[requirement];
}

/** A sign-in that falls short still works, without its privileged roles, so that its person can mend that. */
export function rolesUnder(
  requirement: SignInRequirement,
  assurance: Assurance,
  held: readonly SiteRole[],
): readonly SiteRole[] {
  return meets(requirement, assurance)
    ? held
    : held.filter((role) => UNPRIVILEGED_ROLES.includes(role));
}
