import type { Profile } from '@node-saml/node-saml';
import type { Institution } from '#domain/institutions/contract.ts';
import { isAddressOf } from '#domain/institutions/domains.ts';
import {
  addressesOf,
  type Claims,
  isStudentAffiliation,
  namesOf,
  studentIdentifierOf,
  textsOf,
} from '../claims.ts';
import { IDENTIFIER_KINDS, type IdentifierKind, identifierOf } from '../identifiers.ts';
import type { Provider } from '../tables.ts';
import { scopeTestOf } from './scopes.ts';
import { NAME_ID_FORMATS } from './xml.ts';

/** What our metadata asks for, under the names of research federations. */
export const ATTRIBUTES = {
  'subject-id': 'urn:oasis:names:tc:SAML:attribute:subject-id',
  'pairwise-id': 'urn:oasis:names:tc:SAML:attribute:pairwise-id',
  eduPersonUniqueId: 'urn:oid:1.3.6.1.4.1.5923.1.1.1.13',
  eduPersonTargetedID: 'urn:oid:1.3.6.1.4.1.5923.1.1.1.10',
  eduPersonPrincipalName: 'urn:oid:1.3.6.1.4.1.5923.1.1.1.6',
  eduPersonScopedAffiliation: 'urn:oid:1.3.6.1.4.1.5923.1.1.1.9',
  schacPersonalUniqueCode: 'urn:oid:1.3.6.1.4.1.25178.1.2.14',
  mail: 'urn:oid:0.9.2342.19200300.100.1.3',
  givenName: 'urn:oid:2.5.4.42',
  sn: 'urn:oid:2.5.4.4',
  displayName: 'urn:oid:2.16.840.1.113730.3.1.241',
} as const;

/** What Entra ID and ADFS send unasked. */
const MICROSOFT_CLAIMS = {
  objectidentifier: 'http://schemas.microsoft.com/identity/claims/objectidentifier',
  primarysid: 'http://schemas.microsoft.com/ws/2008/06/identity/claims/primarysid',
  upn: 'http://schemas.xmlsoap.org/ws/2005/05/identity/claims/upn',
  mail: 'http://schemas.xmlsoap.org/ws/2005/05/identity/claims/emailaddress',
  givenName: 'http://schemas.xmlsoap.org/ws/2005/05/identity/claims/givenname',
  sn: 'http://schemas.xmlsoap.org/ws/2005/05/identity/claims/surname',
  displayName: 'http://schemas.microsoft.com/identity/claims/displayname',
} as const;

type Name = keyof typeof ATTRIBUTES | keyof typeof MICROSOFT_CLAIMS;
const NAMINGS: Partial<Record<Name, string>>[] = [ATTRIBUTES, MICROSOFT_CLAIMS];

/** These are `value@scope`, and are compared without case. The rest are opaque. */
const SCOPED: readonly IdentifierKind[] = [
  'subject-id',
  'pairwise-id',
  'eduPersonUniqueId',
  'eduPersonPrincipalName',
  'upn',
];

/** A targeted id is a NameID element, which node-saml leaves as xml2js parsed it. */
const unwrapped = (value: unknown): unknown =>
  (value as { NameID?: { _?: string }[] } | undefined)?.NameID?.[0]?._ ?? value;

function valuesOf(profile: Profile, name: Name | 'NameID'): string[] {
  if (name === 'NameID')
    return profile.nameIDFormat === NAME_ID_FORMATS.persistent ? textsOf(profile.nameID) : [];
  return textsOf(NAMINGS.flatMap((naming) => profile[naming[name] ?? '']).map(unwrapped));
}

function identifiersOf(
  profile: Profile,
  isInScope: (value: string) => boolean,
): Claims['identifiers'] {
  const sent = IDENTIFIER_KINDS.flatMap((kind) => {
    const [value] = valuesOf(profile, kind);
    if (!value) return [];
    return SCOPED.includes(kind)
      ? { kind, identifier: identifierOf(kind, value.toLowerCase()), isBelieved: isInScope(value) }
      : { kind, identifier: identifierOf(kind, value), isBelieved: true };
  });
  const [best, ...others] = sent;
  if (!best) throw new Error('The provider sent no lasting identifier');
  if (!best.isBelieved) throw new Error(`${best.kind} is outside the provider's scope`);
  return [
    best.identifier,
    ...others.filter(({ isBelieved }) => isBelieved).map(({ identifier }) => identifier),
  ];
}

export function claimsOfProfile(
  profile: Profile,
  provider: Provider,
  institution: Institution,
): Claims {
  const all = (name: Name): string[] => valuesOf(profile, name);
  const isInScope = scopeTestOf(provider, institution);
  return {
    issuer: provider.entityId,
    identifiers: identifiersOf(profile, isInScope),
    studentIdentifier: studentIdentifierOf(all('schacPersonalUniqueCode')),
    ...namesOf(all('givenName'), all('sn'), all('displayName')),
    email: addressesOf(all('mail')).find((address) => isAddressOf(institution, address)) ?? null,
    institutionId: institution.id,
    isStudent: all('eduPersonScopedAffiliation').filter(isStudentAffiliation).some(isInScope),
  };
}
