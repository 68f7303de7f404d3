export const MULTIKEY_CONTEXT = 'https://w3id.org/security/multikey/v1';

export function verificationMethod(
  did: string,
  publicKey: string,
): { id: string; [property: string]: string } {
  return {
    id: `${did}#${publicKey}`,
    type: 'Multikey',
    controller: did,
    publicKeyMultibase: publicKey,
  };
}

export function didDocument(did: string, publicKeys: readonly string[]): object {
  const methods = publicKeys.map((publicKey) => verificationMethod(did, publicKey));
  return {
    '@context': ['https://www.w3.org/ns/did/v1', MULTIKEY_CONTEXT],
    id: did,
    verificationMethod: methods,
    assertionMethod: methods.map(({ id }) => id),
  };
}
