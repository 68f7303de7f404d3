/** Why a provider's metadata is refused: the `cause` of METADATA_INVALID, and its `reason` in English. */
export const METADATA_FAULTS = {
  notXml: 'It is not well-formed XML. Paste the whole file, from its first line to its last.',
  notOneProvider:
    'It must describe exactly one identity provider, or the one whose entity id you give.',
  noCertificate: 'It has no entity id, or no signing certificate that can be read.',
  noSignOn: 'It has no HTTP-Redirect sign-on address.',
  badScope: 'One of its scopes is not a regular expression that can be read.',
  expired: 'It has expired, or its expiry date cannot be read.',
  unreachable: 'Its address did not answer with a file.',
  privateAddress:
    'Its address is on a private network, which the setting OUTGOING_PRIVATE_RANGES must allow.',
  redirected: 'Its address redirects to another. Give the address at which the file itself is.',
  tooLarge: 'It is too large. Use the address of this one provider, not of the whole federation.',
  notSigned: 'It is not signed with the certificate that you gave.',
} as const;

export type MetadataFault = keyof typeof METADATA_FAULTS;

export class MetadataError extends Error {
  readonly fault: MetadataFault;

  constructor(fault: MetadataFault, options?: ErrorOptions) {
    super(METADATA_FAULTS[fault], options);
    this.fault = fault;
  }
}
