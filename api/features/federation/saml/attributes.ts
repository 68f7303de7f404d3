import type { Profile } from '@node-saml/node-saml';
import type { Institution } from '#domain/institutions/contract.ts';
import { isAddressOf } from '#domain/institutions/domains.ts';
import { addressesOf, type Claims, isStudentAffiliation, namesOf, textsOf } from '../claims.ts';
import type { Provider } from '../tables.ts';

export const ATTRIBUTES = {
  'subject-id': 'urn:oasis:names:tc:SAML:attribute:subject-id',
  'pairwise-id': 'urn:oasis:names:tc:SAML:attribute:pairwise-id',
  eduPersonUniqueId: 'urn:oid:1.3.6.1.4.1.5923.1.1.1.13',
  eduPersonPrincipalName: 'urn:oid:1.3.6.1.4.1.5923.1.1.1.6',
  eduPersonScopedAffiliation: 'urn:oid:1.3.6.1.4.1.5923.1.1.1.9',
  mail: 'urn:oid:0.9.2342.19200300.100.1.3',
  givenName: 'urn:oid:2.5.4.42',
  sn: 'urn:oid:2.5.4.4',
  displayName: 'urn:oid:2.16.840.1.113730.3.1.241',
} as const;
export type AttributeName = keyof typeof ATTRIBUTES;

const PERSISTENT = 'urn:oasis:names:tc:SAML:2.0:nameid-format:persistent';

export function claimsOfProfile(
  profile: Profile,
  provider: Provider,
  institution: Institution,
): Claims {
  const valuesOf = (name: AttributeName): string[] => textsOf(profile[ATTRIBUTES[name]]);
  const scopes =
    provider.scopes.length > 0
      ? provider.scopes
      : [institution.domain, ...institution.additionalKnownDomains];
  const isInScope = (value: string): boolean =>
    scopes.includes(/^[^@]+@([^@]+)$/.exec(value.toLowerCase())?.[1] ?? '');

  // The kind is part of the key, so that values of two kinds cannot collide.
  function scopedKey(name: AttributeName): string | undefined {
    const [value] = valuesOf(name);
    if (value && !isInScope(value)) throw new Error(`${name} is outside the provider's scope`);
    return value && `${name} ${value.toLowerCase()}`;
  }
  const [nameId] = profile.nameIDFormat === PERSISTENT ? textsOf(profile.nameID) : [];
  const subject =
    scopedKey('subject-id') ??
    scopedKey('pairwise-id') ??
    scopedKey('eduPersonUniqueId') ??
    (nameId && `NameID ${nameId}`) ??
    scopedKey('eduPersonPrincipalName');
  if (!subject) throw new Error('The provider sent no lasting identifier');

  return {
    issuer: provider.entityId,
    subject,
    ...namesOf(valuesOf('givenName'), valuesOf('sn'), valuesOf('displayName')),
    email:
      addressesOf(valuesOf('mail')).find((address) => isAddressOf(institution, address)) ?? null,
    institutionId: institution.id,
    isStudent: valuesOf('eduPersonScopedAffiliation').filter(isInScope).some(isStudentAffiliation),
  };
}
