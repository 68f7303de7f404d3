import {
  assertionXml,
  requestIdIn,
  responseXml,
  signXml,
} from '#api/features/federation/demo/responses.ts';
import { federationEndpoints as federation } from '#domain/federation/contract.ts';
import { PUBLIC_URL } from './campus.ts';
import { createClient } from './client.ts';
import { addInstitution, addUser } from './people.ts';
import { makeKeys, providerMetadata } from './saml.ts';

export const REFUSED = `${PUBLIC_URL}/login?failure=refused`;

/** Gives `uni.example` an identity provider, whose answers a test writes. */
export async function addProvider(campus) {
  const { visitor, urls } = campus;
  const admin = await addUser(campus, { roles: ['Admin'] });
  const { id: institutionId } = await addInstitution(campus, { domain: 'uni.example' });
  const keys = makeKeys();
  const provider = { entityId: 'https://idp.uni.example', scope: 'uni.example', ...keys };
  const configure = (changes) =>
    admin.call(federation.configureProvider, {
      institutionId,
      metadata: providerMetadata({ ...provider, ...changes }),
    });
  await configure();
  const signed = (answer) => signXml(assertionXml(answer), keys.privateKey);
  const usual = async (answer) => responseXml(answer, signed(answer));

  /** Plays the browser and the provider, up to the address that the browser is sent back to. */
  async function visit(
    login,
    {
      respond = usual,
      attributes = {},
      search = {},
      identifiers = { 'subject-id': `${login}@uni.example` },
    } = {},
  ) {
    const query = new URLSearchParams({ institutionId, ...search }).toString();
    const start = await visitor.fetch(`/sso/start?${query}`, {
      redirect: 'manual',
    });
    const request = new URL(start.headers.get('location')).searchParams;
    const xml = await respond({
      issuer: provider.entityId,
      audience: `${PUBLIC_URL}/sso/saml/metadata`,
      recipient: `${PUBLIC_URL}/sso/saml/acs`,
      requestId: requestIdIn(request.get('SAMLRequest')),
      // The SAML library reads the real clock.
      now: new Date().toISOString(),
      attributes: {
        ...identifiers,
        mail: `${login}@uni.example`,
        displayName: 'Ana Maria Pop',
        ...attributes,
      },
    });
    const body = new URLSearchParams({
      RelayState: request.get('RelayState'),
      SAMLResponse: Buffer.from(xml).toString('base64'),
    });
    const post = async () =>
      (
        await visitor.fetch('/sso/saml/acs', { method: 'POST', body, redirect: 'manual' })
      ).headers.get('location');
    const location = await post();
    return {
      location,
      post,
      token: new URL(location).searchParams.get('token'),
      cookie: start.headers.get('set-cookie').split(';')[0],
    };
  }

  const exchange = ({ token, cookie }) =>
    createClient(urls, async () => token, { cookie }).call(federation.login);

  async function link(login, bearer) {
    const { token, cookie } = await visit(login);
    return createClient(urls, async () => bearer, { cookie }).call(federation.link, { token });
  }

  /** Signs in by the link that is mailed to an address. */
  async function claim(login, email, options) {
    const { token, cookie } = await visit(login, options);
    await createClient(urls, undefined, { cookie }).call(federation.claimAddress, { token, email });
    return exchange({ cookie, token: await campus.mailedToken(email) });
  }

  return {
    link,
    claim,
    admin,
    institutionId,
    keys,
    provider,
    configure,
    signed,
    usual,
    visit,
    exchange,
  };
}
