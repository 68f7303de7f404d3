import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** The defaults, 11 and a window of 4 MB, are meant for large files that are compressed once. */
const BROTLI = {
  params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 18 },
};

const ENCODERS = {
  br: (text: string) => promisify(brotliCompress)(text, BROTLI),
  gzip: (text: string) => promisify(gzip)(text),
};

/** Sends a text that was made for this request, compressed if the caller can read that. */
export async function sendText(
  request: IncomingMessage,
  response: ServerResponse,
  { type, text }: { type: string; text: string },
): Promise<void> {
  const accepted = (request.headers['accept-encoding'] ?? '').split(',').map((each) => each.trim());
  const encoding = (['br', 'gzip'] as const).find((name) => accepted.includes(name));
  const body = encoding ? await ENCODERS[encoding](text) : Buffer.from(text);
  response.writeHead(200, {
    'content-type': `${type}; charset=utf-8`,
    'content-length': body.length,
    'cache-control': 'no-cache',
    vary: 'Accept-Encoding, Accept-Language',
    ...(encoding && { 'content-encoding': encoding }),
  });
  response.end(body);
}
