import type { Feature } from '#api/platform/feature.ts';
import { rawRoute, route } from '#api/platform/http/route.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { federationEndpoints as endpoints } from '#domain/federation/contract.ts';
import { HOUR } from '#domain/platform/time.ts';
import { getSecuritySettings } from '../security/queries.ts';
import { linkIdentity, promptAtFirstBadge, unlinkIdentity } from './identities.ts';
import { addressProofMail, claimAddress, loginFederated } from './login.ts';
import { personalData } from './personal-data.ts';
import { configureProvider, getProvider, refreshProviders, removeProvider } from './providers.ts';
import { deleteExpiredAttempts } from './queries/attempts.ts';
import { findIdentities } from './queries/identities.ts';
import { findUniversities } from './queries/providers.ts';
import { entityIdOf } from './saml/addresses.ts';
import { signOnRoutes } from './sign-on.ts';

export const federation: Feature = {
  routes: [
    ...signOnRoutes,
    route(endpoints.getOptions, async (ctx) => ({
      hasEduGain: ctx.config.oidc !== null,
      universities: await findUniversities(ctx),
      registration: (await getSecuritySettings(ctx)).registration,
      metadataUrl: entityIdOf(ctx.config),
    })),
    route(endpoints.login, loginFederated, { ignoresSession: true }),
    route(endpoints.claimAddress, claimAddress, { ignoresSession: true }),
    route(endpoints.listIdentities, (ctx) => findIdentities(ctx, signedInUser(ctx.actor).userId)),
    route(endpoints.link, linkIdentity, { needsFreshProof: true }),
    route(endpoints.unlink, unlinkIdentity, { needsFreshProof: true }),
    route(endpoints.getProvider, getProvider),
    route(endpoints.configureProvider, configureProvider, {
      ownTransaction: true,
      needsFreshProof: true,
    }),
    route(endpoints.removeProvider, removeProvider),
    rawRoute({
      method: 'GET',
      path: '/sso/demo/:institutionId',
      summary: 'The sign-in page of an invented university’s SAML identity provider.',
      access: 'public',
      produces: 'text/html; charset=utf-8',
      demoOnly: true,
      handle: async (ctx, { params, query }) =>
        (await import('./demo/page.ts')).demoProviderPage(ctx, { ...(query as object), ...params }),
    }),
  ],
  jobs: [addressProofMail],
  onChange: promptAtFirstBadge,
  sweeps: [
    { name: 'expire sign-in attempts', everyMs: HOUR, run: deleteExpiredAttempts },
    { name: 'refresh provider metadata', everyMs: HOUR, run: refreshProviders },
  ],
  personalData,
};
