import { randomUUID } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import { SignedXml } from 'xml-crypto';
import { type Markup, markup } from '#common/markup.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { after, type Instant, MINUTE } from '#domain/platform/time.ts';
import { ATTRIBUTES } from '../saml/attributes.ts';
import { BEARER, NAME_ID_FORMATS, NAMESPACES, parseXml } from '../saml/xml.ts';

const EXCLUSIVE = 'http://www.w3.org/2001/10/xml-exc-c14n#';

export interface Answer {
  issuer: string;
  audience: string;
  recipient: string;
  requestId: string;
  now: Instant;
  /** By a research federation's name for each, or else by its SAML name. */
  attributes: Record<string, string | Markup>;
}

export function requestIdIn(samlRequest: string): string {
  const xml = inflateRawSync(Buffer.from(samlRequest, 'base64'), {
    maxOutputLength: LIMITS.samlResponseBytes,
  });
  return parseXml(xml.toString()).getAttribute('ID') ?? '';
}

/** Signs a document's root. The signature goes after its Issuer or, in metadata, first. */
export function signXml(
  xml: string,
  privateKey: string,
  place: 'afterIssuer' | 'first' = 'afterIssuer',
): string {
  const signer = new SignedXml({
    privateKey,
    canonicalizationAlgorithm: EXCLUSIVE,
    signatureAlgorithm: 'http://www.w3.org/2001/04/xmldsig-more#rsa-sha256',
  });
  signer.addReference({
    xpath: '/*',
    digestAlgorithm: 'http://www.w3.org/2001/04/xmlenc#sha256',
    transforms: [`${NAMESPACES.signature}enveloped-signature`, EXCLUSIVE],
  });
  signer.computeSignature(xml, {
    location:
      place === 'first'
        ? { reference: '/*', action: 'prepend' }
        : { reference: '/*/*[1]', action: 'after' },
  });
  return signer.getSignedXml();
}

export function assertionXml({
  issuer,
  audience,
  recipient,
  requestId,
  now,
  attributes,
}: Answer): string {
  const until = after(now, 30 * MINUTE);
  return markup`<Assertion xmlns="${NAMESPACES.assertion}" ID="_${randomUUID()}" Version="2.0" IssueInstant="${now}">
<Issuer>${issuer}</Issuer>
<Subject>
<NameID Format="${NAME_ID_FORMATS.transient}">_${randomUUID()}</NameID>
<SubjectConfirmation Method="${BEARER}"><SubjectConfirmationData Recipient="${recipient}" InResponseTo="${requestId}" NotOnOrAfter="${until}"/></SubjectConfirmation>
</Subject>
<Conditions NotBefore="${now}" NotOnOrAfter="${until}"><AudienceRestriction><Audience>${audience}</Audience></AudienceRestriction></Conditions>
<AuthnStatement AuthnInstant="${now}"><AuthnContext><AuthnContextClassRef>urn:oasis:names:tc:SAML:2.0:ac:classes:unspecified</AuthnContextClassRef></AuthnContext></AuthnStatement>
<AttributeStatement>${Object.entries(attributes).map(
    ([name, value]) =>
      markup`<Attribute Name="${ATTRIBUTES[name as keyof typeof ATTRIBUTES] ?? name}"><AttributeValue>${value}</AttributeValue></Attribute>`,
  )}</AttributeStatement>
</Assertion>`.source;
}

export function responseXml(
  { issuer, recipient, requestId, now }: Answer,
  assertion: string,
): string {
  const start = markup`<samlp:Response xmlns:samlp="${NAMESPACES.protocol}" ID="_${randomUUID()}" Version="2.0" IssueInstant="${now}" Destination="${recipient}" InResponseTo="${requestId}">
<Issuer xmlns="${NAMESPACES.assertion}">${issuer}</Issuer>
<samlp:Status><samlp:StatusCode Value="urn:oasis:names:tc:SAML:2.0:status:Success"/></samlp:Status>`;
  return `${start.source}${assertion}</samlp:Response>`;
}
