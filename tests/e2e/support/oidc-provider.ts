import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

/** A real OpenID provider on loopback, at which anyone is the same invented student. */
export async function startOidcProvider(campusUrl) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const settings = {
    OIDC_ISSUER: `http://localhost:${server.address().port}`,
    OIDC_CLIENT_ID: 'campus',
    OIDC_CLIENT_SECRET: 'test-secret',
    OIDC_SCOPES:
      'openid profile email schac_home_organization voperson_external_affiliation schac_personal_unique_code',
  };
  const provider = new Provider(settings.OIDC_ISSUER, {
    clients: [
      {
        client_id: settings.OIDC_CLIENT_ID,
        client_secret: settings.OIDC_CLIENT_SECRET,
        redirect_uris: [`${campusUrl}/sso/oidc/callback`],
      },
    ],
    cookies: { keys: ['test-key'] },
    pkce: { required: () => true },
    // Its own sign-in pages load a font from the internet.
    features: { devInteractions: { enabled: false } },
    claims: {
      profile: ['name'],
      email: ['email', 'email_verified'],
      schac_home_organization: ['schac_home_organization'],
      schac_personal_unique_code: ['schac_personal_unique_code'],
      voperson_external_affiliation: ['voperson_external_affiliation'],
    },
    findAccount: (_, sub) => ({
      accountId: sub,
      claims: () => ({
        sub,
        name: 'Edda Gain',
        email: 'edda@people.example',
        email_verified: true,
        schac_home_organization: 'dresden.example',
        schac_personal_unique_code: ['urn:schac:personalUniqueCode:int:esi:dresden.example:7'],
        voperson_external_affiliation: ['student@dresden.example'],
      }),
    }),
  });

  async function interact(request, response) {
    if (request.method === 'GET')
      return response
        .setHeader('content-type', 'text/html')
        .end('<form method="post"><button>Allow</button></form>');
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: 'edda', clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    return provider.interactionFinished(request, response, {
      login: { accountId: 'edda' },
      consent: { grantId: await grant.save() },
    });
  }
  const serve = provider.callback();
  server.on(
    'request',
    (request, response) =>
      void (request.url.startsWith('/interaction/') ? interact : serve)(request, response),
  );
  return { settings, close: () => server.close().closeAllConnections() };
}
