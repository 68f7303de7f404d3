import { DOMParser } from '@xmldom/xmldom';

export const NAMESPACES = {
  metadata: 'urn:oasis:names:tc:SAML:2.0:metadata',
  assertion: 'urn:oasis:names:tc:SAML:2.0:assertion',
  protocol: 'urn:oasis:names:tc:SAML:2.0:protocol',
  signature: 'http://www.w3.org/2000/09/xmldsig#',
  shibboleth: 'urn:mace:shibboleth:metadata:1.0',
  ui: 'urn:oasis:names:tc:SAML:metadata:ui',
  entityAttributes: 'urn:oasis:names:tc:SAML:metadata:attribute',
} as const;

export const NAME_ID_FORMATS = {
  persistent: 'urn:oasis:names:tc:SAML:2.0:nameid-format:persistent',
  transient: 'urn:oasis:names:tc:SAML:2.0:nameid-format:transient',
} as const;

export const REDIRECT_BINDING = 'urn:oasis:names:tc:SAML:2.0:bindings:HTTP-Redirect';
export const BEARER = 'urn:oasis:names:tc:SAML:2.0:cm:bearer';

function fail(message: unknown): never {
  throw new Error(`Malformed XML: ${String(message)}`);
}

/** The root element. SAML never needs a document type, so one is refused. */
export function parseXml(xml: string): Element {
  const parser = new DOMParser({ errorHandler: { warning: fail, error: fail, fatalError: fail } });
  const { doctype, documentElement } = parser.parseFromString(xml, 'text/xml');
  return !doctype && documentElement ? documentElement : fail('no root, or a document type');
}

export function descendants(
  parent: Element,
  namespace: keyof typeof NAMESPACES,
  name: string,
): Element[] {
  return Array.from(parent.getElementsByTagNameNS(NAMESPACES[namespace], name));
}
