import * as client from 'openid-client';
import type { ApiConfig } from '#api/platform/config.ts';
import type { Context } from '#api/platform/context.ts';
import { callOut } from '#api/platform/outgoing/client.ts';
import { found } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { institutionIdOfAddress } from '../institutions/queries.ts';
import {
  addressesOf,
  type Claims,
  isStudentAffiliation,
  namesOf,
  studentIdentifierOf,
  textsOf,
} from './claims.ts';

const TIMEOUT_MS = 10_000;

const discovered = new WeakMap<ApiConfig, client.Configuration>();

function guardedFetch(config: ApiConfig): client.CustomFetch {
  return async (url, { method, headers, body }) => {
    const form = body instanceof URLSearchParams ? body.toString() : undefined;
    const answer = await callOut(
      config,
      { url, method, headers, body: form, timeoutMs: TIMEOUT_MS, maxBytes: LIMITS.jsonBodyBytes },
      { isSignIn: true },
    );
    return new Response(answer.body.toString() || null, {
      status: answer.status,
      headers: Object.entries(answer.headers).map(([name, value]) => [name, String(value)]),
    });
  };
}

/** Discovery waits for the first sign-in, so that a provider that is down cannot stop a start. */
async function connect({ config }: Context): Promise<client.Configuration> {
  const known = discovered.get(config);
  if (known) return known;
  const { issuer, clientId, clientSecret } = found(config.oidc);
  // The settings allow plain HTTP on loopback only.
  const execute = issuer.startsWith('http:') ? [client.allowInsecureRequests] : [];
  const provider = await client.discovery(
    new URL(issuer),
    clientId,
    undefined,
    client.ClientSecretBasic(clientSecret),
    { execute, [client.customFetch]: guardedFetch(config) },
  );
  discovered.set(config, provider);
  return provider;
}

const callbackUrlOf = ({ config }: Context): string => `${config.ssoUrl}/oidc/callback`;

/** Derived from the state under our key, so that they need no storing. */
function secretsOf({ signer }: Context, state: string): { verifier: string; nonce: string } {
  return { verifier: signer.sign('oidc verifier', state), nonce: signer.sign('oidc nonce', state) };
}

export async function oidcSignOnUrl(ctx: Context, state: string): Promise<string> {
  const { verifier, nonce } = secretsOf(ctx, state);
  return client.buildAuthorizationUrl(await connect(ctx), {
    redirect_uri: callbackUrlOf(ctx),
    scope: found(ctx.config.oidc).scopes,
    code_challenge: await client.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    state,
    nonce,
  }).href;
}

export async function readOidcResponse(
  ctx: Context,
  state: string,
  search: string,
): Promise<Claims> {
  const provider = await connect(ctx);
  const { verifier, nonce } = secretsOf(ctx, state);
  const tokens = await client.authorizationCodeGrant(
    provider,
    new URL(callbackUrlOf(ctx) + search),
    {
      pkceCodeVerifier: verifier,
      expectedState: state,
      expectedNonce: nonce,
    },
  );
  const { iss, sub } = found(tokens.claims());
  const person = await client.fetchUserInfo(provider, tokens.access_token, sub);
  const [home] = textsOf(person.schac_home_organization);
  return {
    issuer: iss,
    identifiers: [found(textsOf(sub)[0]).toLowerCase()],
    studentIdentifier: studentIdentifierOf(person.schac_personal_unique_code),
    ...namesOf(person.given_name, person.family_name, person.name),
    email: (person.email_verified === true && addressesOf(person.email)[0]) || null,
    institutionId: home ? await institutionIdOfAddress(ctx, `@${home.toLowerCase()}`) : null,
    isStudent: textsOf(
      [person.voperson_external_affiliation, person.eduperson_scoped_affiliation].flat(),
    ).some(isStudentAffiliation),
  };
}
