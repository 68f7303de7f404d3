import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { findActor } from '../../users/queries.ts';

const LIFETIME = 5 * MINUTE;

interface SignedRequest<Request> {
  path: string;
  address: (ctx: Context, request: Request) => Promise<{ url: string }>;
  /** Reads as the person who asked, with the rights that they have now. */
  open: (visitor: Context, token: string) => Promise<{ ctx: Context; request: Request }>;
}

/** A browser cannot send a token with a download, so the address carries the request, signed. */
export function signedRequest<Request>(name: string): SignedRequest<Request> {
  const [purpose, path] = [`export-${name}`, `/spreadsheets/${name}`];
  return {
    path,
    async address({ actor, signer, config }, request) {
      const { userId: sub, roles } = signedInUser(actor);
      const token = await signer.issueToken(purpose, { sub, roles, request }, LIFETIME);
      return { url: `${config.publicUrl}${path}?token=${token}` };
    },
    async open(visitor, token) {
      const claims = await visitor.signer.readToken(purpose, token);
      const actor = claims && (await findActor(visitor, claims.sub));
      if (!actor) throw new Refusal('LINK_INVALID');
      // Their sign-in may have been too weak for some of their roles.
      const roles = actor.roles.filter((role) => [claims.roles].flat().includes(role));
      return {
        ctx: { ...visitor, actor: { ...actor, roles } },
        request: claims.request as Request,
      };
    },
  };
}
