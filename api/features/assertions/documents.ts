import type { Context } from '#api/platform/context.ts';
import { rawRoute, type Route } from '#api/platform/http/route.ts';
import { found } from '#domain/platform/errors.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import { achievementPath, credentialPath, statusListPath } from './credentials/addresses.ts';
import { didDocument } from './credentials/did.ts';
import { didWebOf } from './credentials/issuer.ts';
import { listPublicKeys } from './queries/issuer.ts';
import { findCredentials, findLatestCredentialOfBadge } from './queries/read.ts';
import { findStatusList } from './queries/status-lists.ts';

interface PublicDocument {
  path: string;
  summary: string;
  produces: string;
  read: (ctx: Context, id: string) => Promise<object | undefined>;
}

/** Wallets and verifiers on any origin read these. */
function publicDocument({ read, ...description }: PublicDocument): Route {
  return rawRoute({
    ...description,
    method: 'GET',
    access: 'public',
    async handle(ctx, { params: { id } }, reply) {
      const document = found(id === undefined || kindOfId(id) ? await read(ctx, id ?? '') : null);
      reply.header('access-control-allow-origin', '*').header('cache-control', 'no-cache');
      return JSON.stringify(document, null, 2);
    },
  });
}

export const DOCUMENT_ROUTES = [
  publicDocument({
    path: credentialPath(':id'),
    summary: 'An assertion as a signed Open Badges 3.0 credential.',
    produces: 'application/vc+ld+json',
    read: async (ctx, id) => (await findCredentials(ctx, [id]))[0]?.credential,
  }),
  publicDocument({
    path: achievementPath(':id'),
    summary: 'A badge, as its latest credential describes it.',
    produces: 'application/ld+json',
    async read(ctx, id) {
      const credential = await findLatestCredentialOfBadge(ctx, id);
      return (
        credential && {
          '@context': credential['@context'],
          ...credential.credentialSubject.achievement,
        }
      );
    },
  }),
  publicDocument({
    path: statusListPath(':id'),
    summary: 'A signed list of which credentials are revoked.',
    produces: 'application/vc+ld+json',
    read: (ctx, id) => findStatusList(ctx, { id }),
  }),
  publicDocument({
    path: '/.well-known/did.json',
    summary: 'The issuer’s DID document, with every public key that it has used and not disowned.',
    produces: 'application/did+json',
    read: async (ctx) => didDocument(didWebOf(ctx.config.publicUrl), await listPublicKeys(ctx)),
  }),
];
