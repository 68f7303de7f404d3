import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import type { BffConfig } from '../config.ts';

/** Tells callers apart by their token, or a visitor's address. The API refuses a made-up token at once. */
export function callerNamer({ trustedProxies }: BffConfig): (request: IncomingMessage) => string {
  const isTrusted = proxyAddr.compile(trustedProxies);
  return (request) =>
    /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ??
    proxyAddr(request, isTrusted);
}
