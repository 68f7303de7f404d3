import { promisify } from 'node:util';
import selfsigned from 'selfsigned';
import xmlEncryption from 'xml-encryption';
import { NAMESPACES, REDIRECT_BINDING } from '#api/features/federation/saml/xml.ts';

export function makeKeys() {
  const made = selfsigned.generate([{ name: 'commonName', value: 'test' }], {
    keySize: 2048,
    algorithm: 'sha256',
  });
  return { privateKey: made.private, certificate: made.cert };
}

export function providerMetadata({
  entityId,
  scope,
  isPattern = false,
  certificate,
  validUntil = '2099-01-01T00:00:00Z',
}) {
  return `<EntityDescriptor xmlns="${NAMESPACES.metadata}" ID="_m" entityID="${entityId}" validUntil="${validUntil}">
<IDPSSODescriptor protocolSupportEnumeration="${NAMESPACES.protocol}">
<Extensions><Scope xmlns="${NAMESPACES.shibboleth}" regexp="${isPattern}">${scope}</Scope></Extensions>
<KeyDescriptor use="signing"><KeyInfo xmlns="${NAMESPACES.signature}"><X509Data><X509Certificate>${certificate.replace(/-----.*-----|\s/g, '')}</X509Certificate></X509Data></KeyInfo></KeyDescriptor>
<SingleSignOnService Binding="${REDIRECT_BINDING}" Location="${entityId}/sign-on"/>
</IDPSSODescriptor></EntityDescriptor>`;
}

/** Encrypts an assertion for the certificate in a service provider's metadata. */
export async function encryptFor(metadata, assertion) {
  const body = /use="encryption".*?X509Certificate>([^<]+)/s.exec(metadata)[1].trim();
  const pem = `-----BEGIN CERTIFICATE-----\n${body}\n-----END CERTIFICATE-----`;
  const data = await promisify(xmlEncryption.encrypt)(assertion, {
    rsa_pub: pem,
    pem,
    encryptionAlgorithm: 'http://www.w3.org/2009/xmlenc11#aes256-gcm',
    keyEncryptionAlgorithm: 'http://www.w3.org/2001/04/xmlenc#rsa-oaep-mgf1p',
  });
  return `<EncryptedAssertion xmlns="${NAMESPACES.assertion}">${data}</EncryptedAssertion>`;
}
