import type { FastifyReply } from 'fastify';
import type { Context } from '#api/platform/context.ts';
import { callerAddress } from '#api/platform/http/caller.ts';
import { rawRoute, type Route } from '#api/platform/http/route.ts';
import { spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { hashToken, randomToken } from '#api/platform/tokens/signer.ts';
import { LIFETIMES } from '#domain/accounts/lifetimes.ts';
import { startInput } from '#domain/federation/inputs.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { after, MINUTE } from '#domain/platform/time.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { browserCookie, browserSecretIn } from './browser.ts';
import type { Claims } from './claims.ts';
import { answerAttempt, type Attempt, insertAttempt, updateAttempt } from './queries/attempts.ts';

const STARTS = { name: 'university sign-ins from a network', max: 2000, windowMs: 15 * MINUTE };

// Loaded on first use, since an installation may need neither.
const saml = (): Promise<typeof import('./saml/service-provider.ts')> =>
  import('./saml/service-provider.ts');
const oidc = (): Promise<typeof import('./oidc.ts')> => import('./oidc.ts');

/** A person is at the other end, so a failure leads to a page. Its reason goes to the log. */
async function redirect(
  ctx: Context,
  reply: FastifyReply,
  failure: 'unavailable' | 'refused',
  work: () => Promise<string>,
): Promise<string> {
  const location = await work().catch((error: unknown) => {
    ctx.log.warn({ reason: String(error) }, `university sign-in ${failure}`);
    return `${ctx.config.publicUrl}/login?failure=${failure}`;
  });
  reply.status(303).headers({ location, 'cache-control': 'no-store' });
  return '';
}

/** Takes a provider's answer, and gives the address at which the browser trades it for a sign-in. */
async function conclude(
  ctx: Context,
  state: string,
  read: (attempt: Attempt) => Promise<Claims>,
): Promise<string> {
  const attempt = await answerAttempt(ctx, hashToken(state));
  if (!attempt) throw new Error('It answers no request that is still open');
  const [claims, token] = [await read(attempt), randomToken()];
  await updateAttempt(ctx, attempt.id, {
    claims,
    tokenHash: hashToken(token),
    expiresAt: after(ctx.clock.now(), LIFETIMES.redirectToken),
  });
  return `${ctx.config.publicUrl}/redirect?token=${token}`;
}

const shared = { access: 'public', produces: 'text/plain' } as const;

export const signOnRoutes: Route[] = [
  rawRoute({
    ...shared,
    method: 'GET',
    path: '/sso/start',
    summary: 'Marks the browser with a cookie, and sends it to a partner’s provider or to eduGAIN.',
    query: startInput,
    handle: (ctx, request, reply) =>
      redirect(ctx, reply, 'unavailable', async () => {
        const {
          institutionId = null,
          invitationToken = null,
          language,
        } = parseInput(startInput, request.query);
        await spendAllowance(ctx, STARTS, callerAddress(request));
        const state = randomToken();
        const secret = browserSecretIn(ctx.config, request.headers.cookie) ?? randomToken();
        const attempt = {
          id: hashToken(state),
          browserHash: hashToken(secret),
          institutionId,
          language,
          invitationToken,
          expiresAt: after(ctx.clock.now(), LIFETIMES.federatedStep),
        };
        const location = institutionId
          ? await (await saml()).samlSignOnUrl(ctx, attempt, state)
          : await (await oidc()).oidcSignOnUrl(ctx, state);
        await insertAttempt(ctx, attempt);
        reply.header('set-cookie', browserCookie(ctx.config, secret));
        return location;
      }),
  }),
  rawRoute({
    ...shared,
    method: 'GET',
    path: '/sso/saml/metadata',
    summary: 'Our SAML service provider’s metadata.',
    produces: 'application/samlmetadata+xml',
    handle: async (ctx) => (await import('./saml/own-metadata.ts')).ownMetadata(ctx),
  }),
  rawRoute({
    ...shared,
    method: 'POST',
    path: '/sso/saml/acs',
    summary: 'Takes a SAML response as a form, and sends the browser on to `/redirect`.',
    body: {
      maxBytes: LIMITS.samlResponseBytes,
      refuseLarger: () =>
        new Refusal(
          problem('BODY_TOO_LARGE', null, { maxSize: `${LIMITS.samlResponseBytes / 1024} kB` }),
        ),
    },
    handle: (ctx, { body }, reply) =>
      redirect(ctx, reply, 'refused', () => {
        const form = new URLSearchParams(Buffer.isBuffer(body) ? body.toString() : '');
        return conclude(ctx, form.get('RelayState') ?? '', async (attempt) =>
          (await saml()).readSamlResponse(ctx, attempt, form.get('SAMLResponse') ?? ''),
        );
      }),
  }),
  rawRoute({
    ...shared,
    method: 'GET',
    path: '/sso/oidc/callback',
    summary: 'Takes an OpenID Connect authorization code, and sends the browser on to `/redirect`.',
    handle: (ctx, { url }, reply) =>
      redirect(ctx, reply, 'refused', () => {
        const { search, searchParams } = new URL(url, ctx.config.publicUrl);
        const state = searchParams.get('state') ?? '';
        return conclude(ctx, state, async ({ institutionId }) => {
          if (institutionId) throw new Error('The request went to a SAML provider');
          return (await oidc()).readOidcResponse(ctx, state, search);
        });
      }),
  }),
];
