import { Agent, type Dispatcher, request } from 'undici';
import { OutgoingError, type OutgoingFault } from '#domain/platform/outgoing.ts';
import type { ApiConfig } from '../config.ts';
import { isPlainlyPrivate, judgingLookup } from './addresses.ts';

interface OutgoingCall {
  url: string;
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  /** For the whole call, from the look-up of its name to its last byte. */
  timeoutMs: number;
  /** Without it, the answer's body is not read. */
  maxBytes?: number;
}

interface Answer {
  status: number;
  headers: Dispatcher.ResponseData['headers'];
  body: Buffer;
}

/** The operator's own setting names the sign-in proxy, wherever it is. */
const isNamedBySetting = ({ oidc }: ApiConfig, { origin }: URL): boolean =>
  oidc !== null && new URL(oidc.issuer).origin === origin;

const agents = new WeakMap<ApiConfig, Record<'guarded' | 'trusting', Agent>>();

function agentsOf(config: ApiConfig): Record<'guarded' | 'trusting', Agent> {
  const known = agents.get(config) ?? {
    guarded: new Agent({ connect: { lookup: judgingLookup(config.outgoingPrivateRanges) } }),
    trusting: new Agent(),
  };
  agents.set(config, known);
  return known;
}

async function readBody({ body }: Dispatcher.ResponseData, maxBytes?: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  if (maxBytes === undefined) void body.dump({ limit: 4_096 }).catch(() => {});
  else {
    let size = 0;
    for await (const chunk of body as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > maxBytes) throw new OutgoingError('TooLarge');
      chunks.push(chunk);
    }
  }
  return Buffer.concat(chunks);
}

/**
 * The one way in which the API calls another web server: no private address unless a setting
 * allows it, no redirect, and limits on time and size. It fails only with an OutgoingError.
 */
export async function callOut(
  config: ApiConfig,
  { url, timeoutMs, maxBytes, ...sent }: OutgoingCall,
  { isSignIn = false } = {},
): Promise<Answer> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const address = new URL(url);
    const isTrusted = isSignIn && isNamedBySetting(config, address);
    // An IP address in the text is never looked up.
    if (!isTrusted && isPlainlyPrivate(address, config.outgoingPrivateRanges))
      throw new OutgoingError('PrivateAddress');
    const dispatcher = agentsOf(config)[isTrusted ? 'trusting' : 'guarded'];
    const answer = await request(address, { ...sent, dispatcher, signal });
    const { statusCode: status, headers } = answer;
    const isRedirect = status >= 300 && status < 400;
    const body = await readBody(answer, isRedirect ? undefined : maxBytes);
    if (isRedirect) throw new OutgoingError('Redirected');
    return { status, headers, body };
  } catch (cause) {
    if (cause instanceof OutgoingError) throw cause;
    throw new OutgoingError(signal.aborted ? 'TimedOut' : faultOf(cause), { cause });
  }
}

function faultOf(error: unknown): OutgoingFault {
  const { code = '' } = error as NodeJS.ErrnoException;
  return /CERT|_SSL_|_TLS_|UNABLE_TO_VERIFY/.test(code) ? 'BadCertificate' : 'Unreachable';
}
