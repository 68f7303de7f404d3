import { newId } from '#domain/platform/ids.ts';
import { after, DAY } from '#domain/platform/time.ts';
import { findLastPosition } from '../features/changes/queries/log.ts';
import { settleChanges } from '../features/changes/settling.ts';
import { listEnrollments } from '../features/enrollments/queries/list.ts';
import { actorOf, createServiceKey } from '../features/service-keys/service.ts';
import { messageOf } from '../features/webhooks/messages.ts';
import { insertDeliveries } from '../features/webhooks/queries/deliveries.ts';
import { insertWebhook } from '../features/webhooks/queries/webhooks.ts';
import { newSecret } from '../features/webhooks/secrets.ts';
import type { Cast } from './people.ts';
import type { Stage } from './stage.ts';

const FAILED = { status: 'Failed', attempts: 10, responseStatus: 503 } as const;
const DELIVERED = { status: 'Delivered', attempts: 1, responseStatus: 204 } as const;

/** Two keys whose secrets nobody has. The webhook is switched off, at an address that is never called. */
export async function seedIntegrations(stage: Stage, { accounts: { Admin } }: Cast): Promise<void> {
  const { institutionId } = Admin;
  const admin = stage.as(Admin, -12);
  await createServiceKey(admin, {
    name: 'Course catalogue (demo)',
    scopes: ['ReadCatalogue', 'ManageActivities'],
    institutionId,
  });
  const { serviceKey } = await createServiceKey(stage.as(Admin, -11), {
    name: 'Student records (demo)',
    scopes: ['ReadEnrollments', 'ReadAssertions'],
    institutionId,
    isForOwnStudents: true,
  });

  await settleChanges(stage.system);
  const id = newId('Webhook');
  await insertWebhook(admin, {
    ...newSecret(admin).stored,
    id,
    serviceKeyId: serviceKey.id,
    url: 'https://records.localhost/campus-changes',
    kinds: ['Enrollment', 'Assertion', 'Erasure'],
    logPosition: await findLastPosition(admin),
    failingSince: stage.as(Admin, -5).clock.now(),
    offReason: 'KeptFailing',
  });
  const { edges } = await listEnrollments(
    { ...admin, actor: actorOf(serviceKey) },
    { first: 5, sortField: 'ApplicationDate' },
  );
  await insertDeliveries(
    admin,
    edges.map(({ node }, index) => {
      const then = stage.as(Admin, -5 - index);
      const occurredAt = then.clock.now();
      const change = {
        type: 'enrollment.applied',
        entityId: node.id,
        isRemoval: false,
        occurredAt,
      };
      return {
        ...messageOf(then, id, change),
        ...(index === 0 ? FAILED : DELIVERED),
        attemptedAt: index === 0 ? after(occurredAt, 3 * DAY) : occurredAt,
        dueAt: null,
      };
    }),
  );
}
