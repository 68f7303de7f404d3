import { createServer } from 'node:http';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { webhookSending } from '#api/features/webhooks/sending.ts';
import { callOut } from '#api/platform/outgoing/client.ts';
import { DAY, HOUR } from '#domain/platform/time.ts';
import { serviceKeyEndpoints } from '#domain/service-keys/contract.ts';
import { deliveryEndpoints, webhookEndpoints as webhooks } from '#domain/webhooks/contract.ts';
import { RETRY_DELAYS } from '#domain/webhooks/vocabulary.ts';
import { apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { erase } from '#tests/support/personal-data.ts';
import { serveForTest, startReceiver } from '#tests/support/receiver.ts';
import { refusal } from '#tests/support/refusal.ts';

export function webhookTests({ campus, admin, addKey }) {
  const { clock, ctx } = campus;
  const send = () => webhookSending.run(ctx);

  async function addHook(kinds = ['Enrollment']) {
    const [staff, receiver] = [await addStaff(campus), await startReceiver()];
    const activity = await publishActivity(staff);
    const key = await addKey(['ReadCatalogue', 'ReadEnrollments'], {
      institutionId: staff.institution.id,
    });
    const { secret, webhook } = await admin.call(webhooks.create, {
      serviceKeyId: key.id,
      url: receiver.url,
      kinds,
    });
    const stored = () => admin.get(webhooks, webhook.id);
    const command = async (name, more) =>
      admin.call(webhooks[name], { ...versionOf(await stored()), ...more });
    onTestFinished(() => command('delete'));
    return {
      key,
      secret,
      receiver,
      stored,
      command,
      change: async (student) => apply(student ?? (await addUser(campus)), activity),
      deliveries: () => admin.nodes(deliveryEndpoints.list, { serviceKeyId: key.id }),
    };
  }

  test('a receiver hears the chosen kinds that its key may read, as ids, until the key is revoked', async () => {
    const [hook, other] = [await addHook(['Enrollment', 'Erasure']), await addHook(['Activity'])];
    const student = await addUser(campus);
    const [{ id }] = [await hook.change(student), await other.change()];
    await send();
    await erase(admin, student);
    await send();
    const timestamp = clock.now();
    expect(hook.receiver.messages()).toEqual([
      { type: 'enrollment.applied', timestamp, data: { entityId: id, isRemoval: false } },
      { type: 'enrollment.erased', timestamp, data: { entityId: id, isRemoval: true } },
      { type: 'user.erased', timestamp, data: { entityId: student.id, isRemoval: true } },
    ]);
    expect(other.receiver.received).toEqual([]);

    await hook.change();
    await admin.call(serviceKeyEndpoints.revoke, hook.key);
    await send();
    expect(await refusal(hook.command('test'))).toBe('WRONG_STATE');
    expect(hook.receiver.received).toHaveLength(3);
  });

  test('failures are retried ever later, then switch it off with a notice, and nothing is lost', async () => {
    const { receiver, change, stored, command, deliveries } = await addHook();
    receiver.status = 503;
    const first = await change();
    await send();
    for (const [index, delay] of RETRY_DELAYS.entries()) {
      clock.advance(delay - 1);
      await send();
      expect([receiver.received.length, (await stored()).offReason]).toEqual([index + 1, null]);
      clock.advance(1);
      await send();
    }
    expect(await deliveries()).toMatchObject([
      { status: 'Failed', attempts: 10, responseStatus: 503 },
    ]);
    expect((await stored()).offReason).toBe('KeptFailing');
    expect(await campus.subjectsTo(admin)).toContainEqual(expect.stringContaining('switched off'));
    expect(new Set(receiver.received.map(({ headers }) => headers['webhook-id'])).size).toBe(1);

    Object.assign(receiver, { status: 200, received: [] });
    const second = await change();
    await send();
    expect(receiver.received).toEqual([]);
    await command('switch', { isOn: true });
    await send();
    expect(receiver.messages().map(({ data }) => data.entityId)).toEqual([first.id, second.id]);

    receiver.status = 410;
    const [latest] = await deliveries();
    expect((await admin.call(deliveryEndpoints.resend, latest)).responseStatus).toBe(410);
    expect((await stored()).offReason).toBe('Gone');
  });

  test('a receiver that hangs delays no other', async () => {
    const [slow, quick] = [await addHook(), await addHook()];
    const held = new Promise((resolve) => (slow.receiver.answer = resolve));
    await slow.change();
    const sending = send();
    const response = await held;
    const heard = new Promise((resolve) => (quick.receiver.answer = (own) => resolve(own.end())));
    await quick.change();
    await heard;
    expect(await slow.deliveries()).toMatchObject([{ attempts: 0 }]);
    response.end();
    await sending;
  });

  test('after a new secret both verify for a day, and then only the new one', async () => {
    const { receiver, command, secret } = await addHook();
    const renewed = (await command('renewSecret')).secret;
    const { secrets } = await ctx.db.selectFrom('webhooks').select('secrets').executeTakeFirst();
    expect(secrets).toMatch(/^sealed:/);
    const signers = async () => {
      await command('test');
      const { body, headers } = receiver.received.at(-1);
      const signatureBy = (each) =>
        new Webhook(each).sign(headers['webhook-id'], new Date(clock.now()), body);
      return [secret, renewed].filter((each) =>
        headers['webhook-signature'].split(' ').includes(signatureBy(each)),
      );
    };
    clock.advance(DAY - HOUR);
    expect(await signers()).toEqual([secret, renewed]);
    clock.advance(HOUR);
    expect(await signers()).toEqual([renewed]);
  });

  test('a bad address or kind is refused, as is a second webhook', async () => {
    const { key, command, receiver } = await addHook();
    const save = (fields) => refusal(command('update', fields));
    for (const url of [
      'http://records.example/',
      'https://me:pass@records.example/',
      'ftp://x',
      'x',
    ])
      expect(await save({ url })).toBe('HTTPS_NEEDED');
    expect(await save({ url: 'https://127.0.0.2/' })).toBe('ADDRESS_PRIVATE');
    expect(await save({ kinds: ['Assertion'] })).toBe('KIND_OUT_OF_SCOPE');
    const second = { serviceKeyId: key.id, url: receiver.url, kinds: ['Activity'] };
    expect(await refusal(admin.call(webhooks.create, second))).toBe('WEBHOOK_EXISTS');
  });

  test('the outgoing client calls no private address unless allowed, follows no redirect, and has limits', async () => {
    const target = await startReceiver();
    const faultOf = (config, url, more) =>
      callOut(config, { url, timeoutMs: 60_000, maxBytes: 10, ...more }).then(
        ({ status }) => status,
        ({ fault }) => fault,
      );
    const strict = { ...ctx.config, outgoingPrivateRanges: [] };
    const byName = target.url.replace('127.0.0.1', 'localhost');
    for (const url of [target.url, byName])
      expect(await faultOf(strict, url)).toBe('PrivateAddress');
    const serving = (handle) => serveForTest(createServer((_, response) => handle(response)));
    const redirecting = await serving((response) =>
      response.writeHead(307, { location: target.url }).end(),
    );
    expect(await faultOf(ctx.config, redirecting)).toBe('Redirected');
    expect(target.received).toEqual([]);

    expect(await faultOf(ctx.config, byName)).toBe(204);
    const endless = await serving((response) => response.write('x'.repeat(11)));
    expect(await faultOf(ctx.config, endless)).toBe('TooLarge');
    expect(await faultOf(ctx.config, endless, { maxBytes: 20, timeoutMs: 50 })).toBe('TimedOut');
    expect(await faultOf(ctx.config, endless, { maxBytes: undefined })).toBe(200);
    expect(await faultOf(ctx.config, target.url.replace('http', 'https'))).toBe('BadCertificate');
  });
}
