import { z } from 'zod';
import { actionsOf, CHANGE_KINDS } from '../changes/vocabulary.ts';
import { communityRole } from '../communities/inputs.ts';
import { batchEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, instant, instantInput, line } from '../platform/fields.ts';
import { kindOfId } from '../platform/ids.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';
import { siteRole } from '../roles/inputs.ts';

const kind = enumOf(
  'AuditKind',
  CHANGE_KINDS,
  'A kind of item in the audit log. More may be added.',
);
const action = enumOf('AuditAction', actionsOf(), 'What happened to an item. More may be added.');

const entrySchema = z
  .object({
    id,
    kind: kind.describe('The kind of item.'),
    action: action.describe('What happened to it.'),
    itemId: z
      .string()
      .describe('The id of the item, which may be gone. For a setting or a page, its name.'),
    actorId: id
      .nullable()
      .describe('The user or service key that acted. Null for the system and for visitors.'),
    personId: id.nullable().describe('Whose role, membership or duty it concerned.'),
    siteRole: siteRole.nullable().describe('The site role that was requested, granted or removed.'),
    communityRole: communityRole
      .nullable()
      .describe('The role that a member was given, or held until this decision.'),
    occurredAt: instant.describe('When it happened.'),
  })
  .meta({
    id: 'AuditEntry',
    description: 'Who did what to which item. It holds ids and roles, and no other values.',
  });

export type AuditEntry = z.infer<typeof entrySchema>;

export const auditEndpoints = {
  getByIds: batchEndpoint('AuditEntries', entrySchema),
  list: listEndpoint({
    path: '/api/AuditEntries/List',
    summary: 'The audit log, for Admins. Page it by cursor: counting it reads every match.',
    access: 'signedIn',
    filter: z
      .object({
        actorId: id
          .refine((value) => kindOfId(value) !== undefined)
          .optional()
          .describe('Done by this user or service key.'),
        kind: kind.optional().describe('About this kind of item.'),
        action: action.optional().describe('With this action.'),
        itemId: line(LIMITS.searchPattern).optional().describe('About this item.'),
        from: instantInput.optional().describe('At this moment or later.'),
        until: instantInput.optional().describe('Before this moment.'),
      })
      .meta({ id: 'AuditEntryFilter', description: 'Narrows the audit log.' }),
    sortField: enumOf('AuditEntrySortField', ['Date'], 'What audit entries are sorted by.').default(
      'Date',
    ),
    node: entrySchema,
  }),
};
