import type { IncomingMessage } from 'node:http';
import { GraphQLError } from 'graphql';
import type { GraphQLParams } from 'graphql-yoga';
import { Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { toGraphQLError } from './graphql-errors.ts';

const UTF_8 = new TextDecoder();

const refusal = (message: string, code: string, http: object): GraphQLError =>
  new GraphQLError(message, { extensions: { code, http } });
const tooLarge = (): GraphQLError =>
  refusal('Request body too large', 'REQUEST_ENTITY_TOO_LARGE', { status: 413 });

function readText(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > LIMITS.jsonBodyBytes) throw tooLarge();
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= LIMITS.jsonBodyBytes) chunks.push(chunk);
      else if (size - chunk.length <= LIMITS.jsonBodyBytes) reject(tooLarge());
    });
    request.on('end', () => resolve(UTF_8.decode(Buffer.concat(chunks))));
    request.on('error', () =>
      reject(refusal('The request was cut short.', 'BAD_REQUEST', { status: 400 })),
    );
  });
}

/** Reads a POST straight from Node. Yoga's own parser limits its size through three web streams. */
export async function readJsonBody(request: IncomingMessage): Promise<GraphQLParams> {
  // Yoga would also run a mutation from a form, which any site can make a browser post.
  if (!/^application\/json\s*(?:;|$)/i.test(request.headers['content-type'] ?? ''))
    throw toGraphQLError(new Refusal('UNSUPPORTED_MEDIA_TYPE'), undefined, 415);
  const text = await readText(request);
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw refusal('POST body sent invalid JSON.', 'BAD_REQUEST', { status: 400 });
  }
  if (typeof body !== 'object' || body === null)
    throw refusal('POST body must be an object.', 'BAD_REQUEST', { status: 400 });
  return body;
}
