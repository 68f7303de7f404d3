import { X509Certificate } from 'node:crypto';
import { SignedXml } from 'xml-crypto';
import { LIMITS } from '#domain/platform/limits.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { Provider } from '../tables.ts';
import { descendants, parseXml, REDIRECT_BINDING } from './xml.ts';

const FETCH_TIMEOUT_MS = 15_000;

export type Metadata = Pick<
  Provider,
  'entityId' | 'signOnUrl' | 'certificates' | 'scopes' | 'validUntil'
>;

/** Metadata expires with the first of the elements around it to do so. */
function expiryOf(element: Element): Instant | null {
  const moments: Instant[] = [];
  for (let node: Node | null = element; node?.nodeType === 1; node = node.parentNode) {
    const validUntil = (node as Element).getAttribute('validUntil');
    if (validUntil) moments.push(new Date(validUntil).toISOString());
  }
  return moments.toSorted()[0] ?? null;
}

function signingCertificatesOf(descriptor: Element): string[] {
  return descendants(descriptor, 'metadata', 'KeyDescriptor')
    .filter((key) => key.getAttribute('use') !== 'encryption')
    .flatMap((key) => descendants(key, 'signature', 'X509Certificate'))
    .map(({ textContent }) =>
      new X509Certificate(Buffer.from(textContent ?? '', 'base64')).toString(),
    );
}

/** Throws, with the reason, unless the XML describes exactly one usable provider of that id. */
export function readMetadata(
  xml: string,
  { entityId, now }: { entityId?: string | null; now: Instant },
): Metadata {
  const entityOf = (descriptor: Element): Element => descriptor.parentNode as Element;
  const [descriptor, another] = descendants(parseXml(xml), 'metadata', 'IDPSSODescriptor').filter(
    (each) => !entityId || entityOf(each).getAttribute('entityID') === entityId,
  );
  if (!descriptor || another) throw new Error('It must describe exactly one identity provider');

  const metadata = {
    entityId: entityOf(descriptor).getAttribute('entityID') ?? '',
    signOnUrl:
      descendants(descriptor, 'metadata', 'SingleSignOnService')
        .find((service) => service.getAttribute('Binding') === REDIRECT_BINDING)
        ?.getAttribute('Location') ?? '',
    certificates: signingCertificatesOf(descriptor),
    scopes: [
      ...new Set(
        descendants(entityOf(descriptor), 'shibboleth', 'Scope').map(({ textContent }) =>
          (textContent ?? '').trim().toLowerCase(),
        ),
      ),
    ],
    validUntil: expiryOf(descriptor),
  };
  if (!metadata.entityId || metadata.certificates.length === 0)
    throw new Error('It has no entity id or no signing certificate');
  if (!/^https?:/.test(metadata.signOnUrl) || !URL.canParse(metadata.signOnUrl))
    throw new Error('It has no HTTP-Redirect sign-on address');
  if (metadata.validUntil && metadata.validUntil <= now) throw new Error('It has expired');
  return metadata;
}

/** Gives only what the signature covers, so nothing placed beside it is ever read. */
function signedPartOf(xml: string, certificate: string): string {
  const [signature] = descendants(parseXml(xml), 'signature', 'Signature');
  if (!signature) throw new Error('It is not signed');
  const checker = new SignedXml({ publicCert: certificate, getCertFromKeyInfo: () => null });
  checker.loadSignature(signature);
  const [signed] = checker.checkSignature(xml) ? checker.getSignedReferences() : [];
  if (!signed) throw new Error('Its signature does not match');
  return signed;
}

export async function fetchSignedMetadata(url: string, certificate: string): Promise<string> {
  const { ok, status, body } = await fetch(url, {
    headers: { accept: 'application/samlmetadata+xml, application/xml' },
    signal: AbortSignal.timeout(FETCH_TIMEOUT_MS),
  });
  if (!ok || !body) throw new Error(`Its address answered ${status}`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > LIMITS.samlMetadata) throw new Error('It is too large');
    chunks.push(chunk);
  }
  return signedPartOf(new TextDecoder().decode(Buffer.concat(chunks)), certificate);
}
