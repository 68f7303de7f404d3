import { SAML, ValidateInResponseTo } from '@node-saml/node-saml';
import type { Context } from '#api/platform/context.ts';
import { found, foundOne } from '#domain/platform/errors.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { findInstitutions } from '../../institutions/queries.ts';
import type { Claims } from '../claims.ts';
import type { Attempt } from '../queries/attempts.ts';
import { findProvider } from '../queries/providers.ts';
import type { Provider } from '../tables.ts';
import { consumerUrlOf, entityIdOf } from './addresses.ts';
import { claimsOfProfile } from './attributes.ts';
import { type KeyPair, keyPairOf, nextKeyPair } from './keys.ts';
import { BEARER, descendants, parseXml } from './xml.ts';

type Request = Pick<Attempt, 'id' | 'institutionId'>;

const requestIdOf = ({ id }: Request): string => `_${id}`;

async function connect(
  ctx: Context,
  request: Request,
  keyPair?: KeyPair,
): Promise<{ saml: SAML; provider: Provider }> {
  const provider = found(await findProvider(ctx, found(request.institutionId)));
  if (provider.validUntil && provider.validUntil <= ctx.clock.now())
    throw new Error('The provider’s metadata has expired');
  const { privateKey } = keyPair ?? (await keyPairOf(ctx, 'service provider'));
  const saml = new SAML({
    issuer: entityIdOf(ctx.config),
    callbackUrl: consumerUrlOf(ctx.config),
    entryPoint: new URL(provider.signOnUrl, ctx.config.publicUrl).href,
    idpIssuer: provider.entityId,
    idpCert: provider.certificates,
    privateKey,
    decryptionPvk: privateKey,
    signatureAlgorithm: 'sha256',
    digestAlgorithm: 'sha256',
    identifierFormat: null,
    disableRequestedAuthnContext: true,
    acceptedClockSkewMs: 3 * MINUTE,
    // Providers sign the response or the assertion. One that signs neither is still refused.
    wantAssertionsSigned: false,
    wantAuthnResponseSigned: false,
    generateUniqueId: () => requestIdOf(request),
    validateInResponseTo: ValidateInResponseTo.always,
    // The attempt's row is the cache: it expires, and takes one answer.
    cacheProvider: {
      saveAsync: async () => null,
      getAsync: async (id) => (id === requestIdOf(request) ? new Date().toISOString() : null),
      removeAsync: async (id) => id,
    },
  });
  return { saml, provider };
}

export async function samlSignOnUrl(
  ctx: Context,
  request: Request,
  state: string,
): Promise<string> {
  return (await connect(ctx, request)).saml.getAuthorizeUrlAsync(state, {});
}

/** node-saml accepts a response that was meant for another address, so that is checked here. */
function checkAddressing(
  ctx: Context,
  request: Request,
  response: string,
  assertion: string,
): void {
  const consumerUrl = consumerUrlOf(ctx.config);
  const destination = parseXml(response).getAttribute('Destination');
  if (destination && destination !== consumerUrl)
    throw new Error('The response has another Destination');
  const isForUs = descendants(parseXml(assertion), 'assertion', 'SubjectConfirmationData').some(
    (data) =>
      (data.parentNode as Element).getAttribute('Method') === BEARER &&
      data.getAttribute('Recipient') === consumerUrl &&
      data.getAttribute('InResponseTo') === requestIdOf(request),
  );
  if (!isForUs) throw new Error('The assertion has another Recipient, or answers another request');
}

export async function readSamlResponse(
  ctx: Context,
  request: Request,
  SAMLResponse: string,
): Promise<Claims> {
  const next = await nextKeyPair(ctx);
  const { saml, provider } = await connect(ctx, request);
  // node-saml takes one key to decrypt with, and during a rotation a provider may have used either.
  const { profile } = await saml
    .validatePostResponseAsync({ SAMLResponse })
    .catch(async (error: unknown) => {
      if (!next) throw error;
      return (await connect(ctx, request, next)).saml.validatePostResponseAsync({ SAMLResponse });
    });
  if (!profile?.getAssertionXml) throw new Error('The response holds no assertion');
  checkAddressing(
    ctx,
    request,
    Buffer.from(SAMLResponse, 'base64').toString(),
    profile.getAssertionXml(),
  );
  return claimsOfProfile(
    profile,
    provider,
    foundOne(await findInstitutions(ctx, [provider.institutionId])),
  );
}
