/** Why a call to another server gave no answer that can be used. */
export const OUTGOING_FAULTS = [
  'PrivateAddress',
  'Unreachable',
  'BadCertificate',
  'TimedOut',
  'Redirected',
  'TooLarge',
] as const;
export type OutgoingFault = (typeof OUTGOING_FAULTS)[number];

export class OutgoingError extends Error {
  readonly fault: OutgoingFault;

  constructor(fault: OutgoingFault, options?: ErrorOptions) {
    super(`An outgoing call failed: ${fault}`, options);
    this.fault = fault;
  }
}
