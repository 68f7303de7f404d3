import { X509Certificate } from 'node:crypto';
import { SignedXml } from 'xml-crypto';
import type { ApiConfig } from '#api/platform/config.ts';
import { callOut } from '#api/platform/outgoing/client.ts';
import { MetadataError, type MetadataFault } from '#domain/federation/metadata-faults.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import type { OutgoingError, OutgoingFault } from '#domain/platform/outgoing.ts';
import type { Instant } from '#domain/platform/time.ts';
import type { Provider } from '../tables.ts';
import { scopeMatcher } from './scopes.ts';
import { descendants, parseXml, REDIRECT_BINDING } from './xml.ts';

const FETCH_TIMEOUT_MS = 15_000;

export type Metadata = Pick<
  Provider,
  'entityId' | 'signOnUrl' | 'certificates' | 'scopes' | 'scopePatterns' | 'validUntil'
>;

/** Names the fault for the Admin, and keeps a library's own words for the log. */
function failingAs<Result>(fault: MetadataFault, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new MetadataError(fault, { cause });
  }
}

function scopesOf(entity: Element): Pick<Metadata, 'scopes' | 'scopePatterns'> {
  const [scopes, patterns] = [new Set<string>(), new Set<string>()];
  for (const scope of descendants(entity, 'shibboleth', 'Scope')) {
    const text = (scope.textContent ?? '').trim();
    if (['true', '1'].includes(scope.getAttribute('regexp') ?? '')) patterns.add(text);
    else scopes.add(text.toLowerCase());
  }
  failingAs('badScope', () => [...patterns].map(scopeMatcher));
  return { scopes: [...scopes], scopePatterns: [...patterns] };
}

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

/** Throws a MetadataError unless the XML describes exactly one usable provider of that id. */
export function readMetadata(
  xml: string,
  { entityId, now }: { entityId?: string | null; now: Instant },
): Metadata {
  const entityOf = (descriptor: Element): Element => descriptor.parentNode as Element;
  const root = failingAs('notXml', () => parseXml(xml));
  const [descriptor, another] = descendants(root, 'metadata', 'IDPSSODescriptor').filter(
    (each) => !entityId || entityOf(each).getAttribute('entityID') === entityId,
  );
  if (!descriptor || another) throw new MetadataError('notOneProvider');

  const metadata = {
    entityId: entityOf(descriptor).getAttribute('entityID') ?? '',
    signOnUrl:
      descendants(descriptor, 'metadata', 'SingleSignOnService')
        .find((service) => service.getAttribute('Binding') === REDIRECT_BINDING)
        ?.getAttribute('Location') ?? '',
    certificates: failingAs('noCertificate', () => signingCertificatesOf(descriptor)),
    ...scopesOf(entityOf(descriptor)),
    validUntil: failingAs('expired', () => expiryOf(descriptor)),
  };
  if (!metadata.entityId || metadata.certificates.length === 0)
    throw new MetadataError('noCertificate');
  if (!/^https?:/.test(metadata.signOnUrl) || !URL.canParse(metadata.signOnUrl))
    throw new MetadataError('noSignOn');
  if (metadata.validUntil && metadata.validUntil <= now) throw new MetadataError('expired');
  return metadata;
}

/** Gives only what the signature covers, so nothing placed beside it is ever read. */
function signedPartOf(xml: string, certificate: string): string {
  const root = failingAs('notXml', () => parseXml(xml));
  const [signature] = descendants(root, 'signature', 'Signature');
  if (!signature) throw new MetadataError('notSigned');
  const [signed] = failingAs('notSigned', () => {
    const checker = new SignedXml({ publicCert: certificate, getCertFromKeyInfo: () => null });
    checker.loadSignature(signature);
    return checker.checkSignature(xml) ? checker.getSignedReferences() : [];
  });
  if (!signed) throw new MetadataError('notSigned');
  return signed;
}

const FAULT_OF: Partial<Record<OutgoingFault, MetadataFault>> = {
  PrivateAddress: 'privateAddress',
  Redirected: 'redirected',
  TooLarge: 'tooLarge',
};

export async function fetchSignedMetadata(
  config: ApiConfig,
  { url, certificate }: { url: string; certificate: string },
): Promise<string> {
  const { status, body } = await callOut(config, {
    url,
    headers: { accept: 'application/samlmetadata+xml, application/xml' },
    timeoutMs: FETCH_TIMEOUT_MS,
    maxBytes: LIMITS.samlMetadata,
  }).catch((cause: OutgoingError) => {
    throw new MetadataError(FAULT_OF[cause.fault] ?? 'unreachable', { cause });
  });
  if (status >= 400) throw new MetadataError('unreachable', { cause: `It answered ${status}` });
  return signedPartOf(new TextDecoder().decode(body), certificate);
}
