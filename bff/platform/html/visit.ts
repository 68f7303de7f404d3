import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import type { Markup } from '#common/markup.ts';
import { firstUiLanguage, type UiLanguage } from '#domain/platform/languages.ts';
import type { Context } from '../context.ts';
import type { Services } from '../services.ts';
import { forwardedHeaders } from '../upstream/forwarded.ts';

/** A request for one of the client's pages. */
export interface Visit {
  /** The path and the search, as they were asked for. */
  address: string;
  /** Without a slash at its end, except for the home page. */
  path: string;
  search: URLSearchParams;
  acceptLanguage: string;
  /** Reads as a visitor, whoever asks. */
  ctx: Context;
}

/** Gives tags for the page's head. If it fails or is slow, the page goes out without them. */
export type HeadPart = (visit: Visit) => Promise<Markup | null>;

export function visitorContext(
  request: IncomingMessage,
  { config, upstream }: Pick<Services, 'config' | 'upstream'>,
  signal?: AbortSignal,
): Context {
  const headers = { ...forwardedHeaders(request), authorization: undefined, cookie: undefined };
  return {
    api: upstream.callerFor(headers, signal),
    publicUrl: config.publicUrl,
    hasToken: false,
    isService: false,
    followInbox: () => Readable.from([]),
    cache: new Map(),
  };
}

export function visitOf({ url = '/', headers }: IncomingMessage, ctx: Context): Visit {
  const [path = ''] = url.split('?', 1);
  return {
    address: url,
    path: path.replace(/(?<=.)\/$/, ''),
    search: new URLSearchParams(url.slice(path.length)),
    acceptLanguage: headers['accept-language'] ?? '',
    ctx,
  };
}

/** A guess: a choice that the client has stored cannot be seen from here. */
export function languageOf({ search, acceptLanguage }: Visit): UiLanguage {
  return firstUiLanguage([search.get('lng') ?? '', ...acceptLanguage.split(',')]);
}
