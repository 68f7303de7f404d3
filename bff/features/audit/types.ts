import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { builder } from '#bff/platform/schema/builder.ts';
import { listQuery } from '#bff/platform/schema/connections.ts';
import { defineEntity, loadNode } from '#bff/platform/schema/entity.ts';
import { relation } from '#bff/platform/schema/fields.ts';
import { auditEndpoints as endpoints } from '#domain/audit/contract.ts';
import { User } from '../users/refs.ts';

const AuditEntry = defineEntity('AuditEntry', endpoints.getByIds);

builder.objectFields(AuditEntry.ref, (t) => ({
  actor: t.field({
    type: builder.nodeInterfaceRef(),
    nullable: true,
    description: 'The User or ServiceKey that acted. Null for the system and for visitors.',
    resolve: ({ actorId }, _, ctx) => (actorId === null ? null : loadNode(ctx, actorId)),
  }),
  item: t.field({
    type: builder.nodeInterfaceRef(),
    nullable: true,
    description: 'The item as it is now. Null when it is gone, or is not a Node.',
    resolve: ({ itemId }, _, ctx) => loadNode(ctx, itemId),
  }),
}));

relation(AuditEntry, 'person', {
  to: User,
  by: (entry) => entry.personId,
  description: 'Whose role, membership or duty it concerned.',
});

listQuery('auditEntries', {
  of: AuditEntry,
  endpoint: endpoints.list,
  scopes: rolesThatMay('readAudit'),
});
