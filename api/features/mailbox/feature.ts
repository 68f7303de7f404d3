import { z } from 'zod';
import type { Feature } from '#api/platform/feature.ts';
import { rawRoute } from '#api/platform/http/route.ts';
import { listCaughtMail } from '#api/platform/mail/queries.ts';
import { line } from '#domain/platform/fields.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { mailboxPage } from './page.ts';
import { personalData } from './personal-data.ts';

const query = z.object({ to: line(LIMITS.email).toLowerCase().optional() });
const shared = { method: 'GET', access: 'public', query, demoOnly: true } as const;

/** The demo sends no mail to anyone: it is caught, and shown here. */
export const mailbox: Feature = {
  routes: [
    rawRoute({
      ...shared,
      path: '/mailbox.json',
      summary: 'The caught mail, newest first.',
      produces: 'application/json',
      handle: ({ db }, request) => listCaughtMail(db, parseInput(query, request.query).to),
    }),
    rawRoute({
      ...shared,
      path: '/mailbox',
      summary: 'The caught mail, as a page.',
      produces: 'text/html; charset=utf-8',
      handle: async ({ db }, request) =>
        mailboxPage(await listCaughtMail(db, parseInput(query, request.query).to)),
    }),
  ],
  personalData,
};
