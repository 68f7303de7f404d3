import { federationEndpoints } from '#domain/federation/contract.ts';
import { newId } from '#domain/platform/ids.ts';
import { makeKeys, providerMetadata } from '#tests/support/saml.ts';
import { EVERYONE, SIGNED_IN } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ campus, home, people }) {
  const { id: institutionId, ...details } = home;
  const metadata = providerMetadata({
    entityId: 'https://idp.example',
    scope: home.domain,
    ...makeKeys(),
  });
  await people.Admin.call(federationEndpoints.configureProvider, { institutionId, metadata });
  await campus.visitor.fetch('/sso/saml/metadata');
  const identityId = newId('Identity');
  await campus.ctx.db
    .insertInto('identities')
    .values({
      id: identityId,
      userId: people.user.id,
      issuer: 'a',
      subject: 'b',
      identifiers: ['b'],
      linkedAt: campus.clock.now(),
    })
    .execute();
  const badLink = { gives: 'LINK_INVALID' };
  return [
    lookup('Institutions/GetByIds', 'institution', EVERYONE, home),
    listing('Institutions/List', 'institutions', EVERYONE, home),
    row('Institutions/Create', 'institutionCreate', ['Admin'], {
      ...details,
      name: 'New University',
      domain: 'new.example',
    }),
    row('Institutions/Update', 'institutionUpdate', ['Admin'], {
      id: home.id,
      expectedVersion: 1,
      city: 'Iași',
    }),
    row(
      'Institutions/Delete',
      'institutionDelete',
      ['Admin'],
      { id: home.id, expectedVersion: 1 },
      { gives: 'INSTITUTION_IN_USE' },
    ),

    row('Federation/GetOptions', 'signInOptions', EVERYONE),
    row('Federation/GetProvider', 'identityProvider', ['Admin'], { institutionId }),
    row('Federation/ConfigureProvider', 'identityProviderConfigure', ['Admin'], {
      institutionId,
      metadata,
    }),
    row('Federation/RemoveProvider', 'identityProviderRemove', ['Admin'], { institutionId }),
    row('Account/LoginEduGain', 'accountLoginEduGain', EVERYONE, { token: 'x' }, badLink),
    row(
      'Federation/ClaimAddress',
      'identityClaimAddress',
      EVERYONE,
      { token: 'x', email: 'a@b.example' },
      badLink,
    ),
    row('Federation/LinkIdentity', 'identityLink', SIGNED_IN, { token: 'x' }, badLink),
    listing('Federation/ListIdentities', 'identities', ['user'], { id: identityId }),
    row(
      'Federation/UnlinkIdentity',
      'identityUnlink',
      ['user'],
      { identityId },
      { gives: 'LAST_SIGN_IN_METHOD' },
    ),
    ...[
      'GET /sso/start',
      'GET /sso/saml/metadata',
      'POST /sso/saml/acs',
      'GET /sso/oidc/callback',
    ].map((route) => row(route, null, EVERYONE)),
    row('GET /sso/demo/:institutionId', null, [], {}, { url: `/sso/demo/${institutionId}` }),
  ];
}
