import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { OutgoingError } from '#domain/platform/outgoing.ts';

/** IANA gives out global IPv6 addresses from this block alone. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

type Address = ReturnType<typeof ipaddr.process>;

function isWithin(address: Address, range: string): boolean {
  const [base, bits] = range.includes('/') ? ipaddr.parseCIDR(range) : [ipaddr.process(range)];
  return (
    base.kind() === address.kind() && address.match(base, bits ?? base.toByteArray().length * 8)
  );
}

/** Whether an IP address is on the public internet, or in one of the ranges that the operator allows. */
export function isCallable(ip: string, allowedRanges: readonly string[]): boolean {
  if (!ipaddr.isValid(ip)) return false;
  const address = ipaddr.process(ip);
  const isPublic =
    address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
  return isPublic || allowedRanges.some((range) => isWithin(address, range));
}

/** Whether an address is ruled out by its text alone. Any other name is judged each time it is resolved. */
export function isPlainlyPrivate({ hostname }: URL, allowedRanges: readonly string[]): boolean {
  const ips = /(^|\.)localhost\.?$/.test(hostname)
    ? ['127.0.0.1', '::1']
    : [hostname.replace(/^\[|\]$/g, '')];
  return ips.every((ip) => ipaddr.isValid(ip) && !isCallable(ip, allowedRanges));
}

/** The socket gets only addresses that have been judged, so a name cannot change in between. */
export function judgingLookup(allowedRanges: readonly string[]): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, resolved) => {
      if (error) return done(error, []);
      const callable = resolved.filter(({ address }) => isCallable(address, allowedRanges));
      const [first] = callable;
      if (!first) done(new OutgoingError('PrivateAddress'), []);
      else done(null, options.all ? callable : first.address, first.family);
    });
}
