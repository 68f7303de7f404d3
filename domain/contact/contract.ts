import { z } from 'zod';
import { batchEndpoint, commandEndpoint, nothing } from '../platform/endpoint.ts';
import { enumOf, id, idOf, instant, line, text, titleInput } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';
import { emailAddress } from '../users/inputs.ts';

const messageSchema = z
  .object({
    id,
    name: z.string().describe('The name that the sender gave.'),
    email: z.string().describe('The address that they gave. It is not verified.'),
    subject: z.string().describe('What it is about.'),
    message: z.string().describe('What they wrote, as plain text.'),
    createdAt: instant.describe('When it was sent.'),
    isHandled: z.boolean().describe('Whether staff have dealt with it.'),
  })
  .meta({ id: 'ContactMessage', description: 'A message from the contact form.' });

export type ContactMessage = z.infer<typeof messageSchema>;

const messageId = idOf('ContactMessage').describe('The message.');

export const contactEndpoints = {
  getByIds: batchEndpoint('ContactMessages', messageSchema),
  list: listEndpoint({
    path: '/api/ContactMessages/List',
    summary: 'Messages from the contact form, for the staff who answer them.',
    access: 'signedIn',
    filter: z
      .object({ isHandled: z.boolean().optional().describe('Whether staff have dealt with them.') })
      .meta({ id: 'ContactMessageFilter', description: 'Narrows the contact inbox.' }),
    sortField: enumOf(
      'ContactMessageSortField',
      ['CreationDate'],
      'What contact messages are sorted by.',
    ).default('CreationDate'),
    node: messageSchema,
  }),
  send: commandEndpoint({
    path: '/api/ContactMessages/Send',
    summary: 'Writes to the alliance’s staff.',
    access: 'public',
    input: z.object({
      name: line(LIMITS.personName).min(1).describe('Who is writing.'),
      email: emailAddress.describe('Where to answer.'),
      subject: titleInput.describe('What it is about.'),
      message: text(LIMITS.note).min(1).describe('The message, as plain text.'),
    }),
    output: nothing,
  }),
  mark: commandEndpoint({
    path: '/api/ContactMessages/Mark',
    summary: 'Marks a contact message as handled or open.',
    access: 'signedIn',
    input: z.object({
      id: messageId,
      isHandled: z.boolean().describe('Whether it has been dealt with.'),
    }),
    output: messageSchema,
  }),
  delete: commandEndpoint({
    path: '/api/ContactMessages/Delete',
    summary: 'Deletes a contact message.',
    access: 'signedIn',
    input: z.object({ id: messageId }),
    output: nothing,
  }),
};
