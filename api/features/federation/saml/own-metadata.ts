import { findBranding } from '#api/platform/branding/queries.ts';
import type { Context } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import { type Markup, markup } from '#common/markup.ts';
import { UI_LANGUAGES, type UiLanguage } from '#domain/platform/languages.ts';
import { LOGO_PICTURE } from '#domain/site/logo.ts';
import { consumerUrlOf, entityIdOf } from './addresses.ts';
import { ATTRIBUTES } from './attributes.ts';
import { keyPairOf, nextKeyPair } from './keys.ts';
import { NAME_ID_FORMATS, NAMESPACES } from './xml.ts';

// node-saml can write metadata, but not the extensions that federations require.

const URI_NAMES = 'urn:oasis:names:tc:SAML:2.0:attrname-format:uri';

/** By default, Shibboleth releases only what is marked as required. */
const REQUIRED: readonly string[] = [
  'eduPersonTargetedID',
  'eduPersonPrincipalName',
  'eduPersonScopedAffiliation',
  'mail',
  'givenName',
  'sn',
] satisfies (keyof typeof ATTRIBUTES)[];

/** Those that node-saml decrypts, best first. */
const CIPHERS = [
  'http://www.w3.org/2009/xmlenc11#aes256-gcm',
  'http://www.w3.org/2009/xmlenc11#aes128-gcm',
  'http://www.w3.org/2001/04/xmlenc#aes256-cbc',
  'http://www.w3.org/2001/04/xmlenc#aes128-cbc',
];

function localised(element: string, textIn: (language: UiLanguage) => string): Markup[] {
  return UI_LANGUAGES.map(
    (language) => markup`<${element} xml:lang="${language}">${textIn(language)}</${element}>`,
  );
}

function entityAttribute(name: string, values: readonly string[]): Markup | null {
  if (values.length === 0) return null;
  const list = values.map((value) => markup`<saml:AttributeValue>${value}</saml:AttributeValue>`);
  return markup`<saml:Attribute Name="${name}" NameFormat="${URI_NAMES}">${list}</saml:Attribute>`;
}

function keyInfo(certificate: string): Markup {
  const body = certificate.replace(/-----.*-----|\s/g, '');
  return markup`<ds:KeyInfo><ds:X509Data><ds:X509Certificate>${body}</ds:X509Certificate></ds:X509Data></ds:KeyInfo>`;
}

export async function ownMetadata(ctx: Context): Promise<string> {
  const { config } = ctx;
  const { certificate } = await keyPairOf(ctx, 'service provider');
  const next = (await nextKeyPair(ctx))?.certificate;
  const { name, supportEmail } = await findBranding(ctx.db, config);
  const pageAt = (path: string) => (language: UiLanguage) =>
    `${config.publicUrl}${path}?lng=${language}`;
  const description = (language: UiLanguage): string =>
    translator('federation', language)('description', { name });
  const requested = Object.entries(ATTRIBUTES).map(
    ([friendlyName, urn]) => markup`
      <RequestedAttribute Name="${urn}" FriendlyName="${friendlyName}" NameFormat="${URI_NAMES}" isRequired="${String(REQUIRED.includes(friendlyName))}"/>`,
  );
  const contact = markup`<ContactPerson contactType="technical"><EmailAddress>mailto:${supportEmail}</EmailAddress></ContactPerson>`;

  return markup`<?xml version="1.0" encoding="UTF-8"?>
<EntityDescriptor xmlns="${NAMESPACES.metadata}" xmlns:ds="${NAMESPACES.signature}" xmlns:saml="${NAMESPACES.assertion}" xmlns:mdui="${NAMESPACES.ui}" xmlns:mdattr="${NAMESPACES.entityAttributes}" entityID="${entityIdOf(config)}">
  <Extensions>
    <mdattr:EntityAttributes>
      ${entityAttribute('urn:oasis:names:tc:SAML:profiles:subject-id:req', ['any'])}
      ${entityAttribute('http://macedir.org/entity-category', config.samlEntityCategories)}
    </mdattr:EntityAttributes>
  </Extensions>
  <SPSSODescriptor protocolSupportEnumeration="${NAMESPACES.protocol}" AuthnRequestsSigned="true">
    <Extensions>
      <mdui:UIInfo>
        ${localised('mdui:DisplayName', () => name)}
        ${localised('mdui:Description', description)}
        ${localised('mdui:InformationURL', pageAt('/'))}
        ${localised('mdui:PrivacyStatementURL', pageAt('/privacy_policy'))}
        <mdui:Logo width="${LOGO_PICTURE.width}" height="${LOGO_PICTURE.height}">${config.publicUrl}${LOGO_PICTURE.path}</mdui:Logo>
      </mdui:UIInfo>
    </Extensions>
    <KeyDescriptor use="signing">${keyInfo(certificate)}</KeyDescriptor>
    ${next ? markup`<KeyDescriptor use="signing">${keyInfo(next)}</KeyDescriptor>` : null}
    <KeyDescriptor use="encryption">
      ${keyInfo(next ?? certificate)}
      ${CIPHERS.map((cipher) => markup`<EncryptionMethod Algorithm="${cipher}"/>`)}
    </KeyDescriptor>
    ${Object.values(NAME_ID_FORMATS).map((format) => markup`<NameIDFormat>${format}</NameIDFormat>`)}
    <AssertionConsumerService index="1" isDefault="true" Binding="urn:oasis:names:tc:SAML:2.0:bindings:HTTP-POST" Location="${consumerUrlOf(config)}"/>
    <AttributeConsumingService index="0">
      ${localised('ServiceName', () => name)}${requested}
    </AttributeConsumingService>
  </SPSSODescriptor>
  <Organization>
    ${localised('OrganizationName', () => name)}
    ${localised('OrganizationDisplayName', () => name)}
    ${localised('OrganizationURL', pageAt('/'))}
  </Organization>
  ${supportEmail ? contact : null}
</EntityDescriptor>
`.source;
}
