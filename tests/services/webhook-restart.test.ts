import { rmSync } from 'node:fs';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openCampus } from '#api/open.ts';
import { apiConfig } from '#cli/configs.ts';
import { createLog } from '#cli/log.ts';
import { readSettings } from '#cli/settings.ts';
import { activityEndpoints } from '#domain/activities/contract.ts';
import { systemClock } from '#domain/platform/time.ts';
import { deliveryEndpoints, webhookEndpoints } from '#domain/webhooks/contract.ts';
import { COMPLETE_ACTIVITY } from '#tests/support/activities.ts';
import { runCampus } from '#tests/support/command.ts';
import { keyMaker } from '#tests/support/keys.ts';
import { addInstitution, addUser } from '#tests/support/people.ts';
import { freePorts } from '#tests/support/ports.ts';
import { startReceiver } from '#tests/support/receiver.ts';
import { freshStorage } from '#tests/support/storage.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 200 });

test('a receiver that fails and recovers gets every change, signed, across a kill', async () => {
  const [[port], receiver] = [await freePorts(1), await startReceiver()];
  const settings = {
    ...(await freshStorage()),
    API_PORT: String(port),
    OUTGOING_PRIVATE_RANGES: '127.0.0.1',
  };
  const stored = await openCampus(apiConfig(readSettings(settings), {}), {
    clock: systemClock,
    log: createLog('error'),
  });
  const campus = {
    ctx: stored.ctx,
    urls: { api: `http://127.0.0.1:${port}` },
    clock: { moves: 0, now: () => systemClock.now() },
  };
  const admin = await addUser(campus, {
    roles: ['Admin'],
    institution: await addInstitution(campus),
  });
  await admin.token();
  await stored.close();

  let server = runCampus(['api'], settings);
  onTestFinished(() => server.stop().then(() => rmSync(settings.DATA_DIR, { recursive: true })));
  await server.started();
  const { id: serviceKeyId } = await keyMaker(campus, admin)(['ReadCatalogue']);
  const { secret } = await admin.call(webhookEndpoints.create, {
    serviceKeyId,
    url: receiver.url,
    kinds: ['Activity'],
  });
  const draft = async () => (await admin.call(activityEndpoints.create, COMPLETE_ACTIVITY)).id;
  const outcomes = async () =>
    (await admin.nodes(deliveryEndpoints.list, { serviceKeyId })).map(
      ({ responseStatus }) => responseStatus,
    );

  receiver.status = 503;
  const refused = await draft();
  await eventually(async () => expect(await outcomes()).toEqual([503]));
  const unsent = await draft();
  await server.stop('SIGKILL');

  receiver.status = 204;
  server = runCampus(['api'], settings);
  await server.started();
  // One that the kill cut off comes again after a minute.
  await eventually(async () => expect(await outcomes()).toEqual([204, 204]));
  const verified = receiver.received.map(({ body, headers, status }) => ({
    ...new Webhook(secret).verify(body, headers).data,
    id: headers['webhook-id'],
    status,
  }));
  const taken = verified.filter(({ status }) => status === 204);
  expect(new Set(taken.map(({ entityId }) => entityId))).toEqual(new Set([refused, unsent]));
  expect(taken).toContainEqual({ ...verified[0], status: 204 });
});
