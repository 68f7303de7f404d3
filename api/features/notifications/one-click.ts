import { rawRoute, type Route } from '#api/platform/http/route.ts';
import { unsubscribeInput } from '#domain/notifications/contract.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { unsubscribe } from './preferences.ts';

const shared = {
  path: '/unsubscribe/:userId/:notificationType/one-click',
  access: 'public',
  query: unsubscribeInput.pick({ token: true }),
  produces: 'text/plain',
} as const;

export const oneClickRoutes: Route[] = [
  rawRoute({
    ...shared,
    method: 'POST',
    summary: 'One-click unsubscription (RFC 8058), for mail providers.',
    body: { maxBytes: 4096, refuseLarger: () => new Refusal('BODY_TOO_LARGE') },
    async handle(ctx, { params, query }) {
      await unsubscribe(ctx, parseInput(unsubscribeInput, { ...(query as object), ...params }));
      return 'Unsubscribed';
    },
  }),
  rawRoute({
    ...shared,
    method: 'GET',
    summary: 'Changes nothing, because scanners open links, and leads to the page that asks.',
    async handle({ config }, { params, query }, reply) {
      const { userId, notificationType, token } = parseInput(unsubscribeInput, {
        ...(query as object),
        ...params,
      });
      return reply.redirect(
        `${config.publicUrl}/unsubscribe/${userId}/${notificationType}?token=${encodeURIComponent(token ?? '')}`,
      );
    },
  }),
];
