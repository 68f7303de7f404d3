import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, idOf, instant, text, titleInput } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { byCreationDate, listEndpoint } from '../platform/paging.ts';
import { directMessagePolicy } from './policy.ts';
import { MESSAGE_BOXES } from './vocabulary.ts';

export const directMessageSchema = z
  .object({
    id,
    senderId: id.describe('Who wrote it.'),
    recipientId: id.describe('Whom it is for.'),
    subject: z.string().describe('What it is about.'),
    text: z.string().describe('Its text, without formatting.'),
    sentAt: instant.describe('When it was written.'),
    isSenderBlocked: z.boolean().describe('Whether the caller has blocked its sender.'),
    reportReason: z
      .string()
      .nullable()
      .describe('Why its recipient reported it. Its sender is not told.'),
    allowedActions: allowedActionsOf(directMessagePolicy),
  })
  .meta({ id: 'DirectMessage', description: 'What one person wrote to another through the site.' });

export type DirectMessage = z.infer<typeof directMessageSchema>;

export const directMessageSendInput = z.object({
  recipientId: idOf('User').describe('Someone who is listed, or who has written to the caller.'),
  subject: titleInput.describe('What it is about.'),
  text: text(LIMITS.note).min(1).describe('Its text, without formatting.'),
});

const messageId = z.object({ id: idOf('DirectMessage').describe('The message.') });

export const directMessageReportInput = messageId.extend({
  reason: text(LIMITS.note).min(1).describe('What the administrators are told.'),
});

const command = { access: 'signedIn', output: directMessageSchema } as const;

export const directMessageEndpoints = {
  getByIds: batchEndpoint('DirectMessages', directMessageSchema),
  list: listEndpoint({
    path: '/api/DirectMessages/List',
    summary: 'Direct messages, newest first.',
    access: 'signedIn',
    filter: z
      .object({
        box: enumOf(
          'MessageBox',
          MESSAGE_BOXES,
          'Received or Sent by the caller, or Reported and waiting for the caller as an administrator.',
        )
          .optional()
          .describe('Received by default.'),
      })
      .meta({ id: 'DirectMessageFilter', description: 'Narrows a list of direct messages.' }),
    sortField: byCreationDate,
    node: directMessageSchema,
  }),
  send: commandEndpoint({
    ...command,
    path: '/api/DirectMessages/Send',
    summary: 'Writes to someone. Neither learns the other’s address.',
    input: directMessageSendInput,
  }),
  report: commandEndpoint({
    ...command,
    path: '/api/DirectMessages/Report',
    summary: 'Shows a received message to the Admins and to its sender’s LocalAdmins.',
    input: directMessageReportInput,
  }),
  closeReport: commandEndpoint({
    ...command,
    path: '/api/DirectMessages/CloseReport',
    summary: 'Takes a reported message off the administrators’ list.',
    input: messageId,
  }),
};
