import { rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { systemClock } from '#domain/platform/time.ts';
import { startServer } from '#tests/bench/rig/server.ts';
import { award, publishActivity } from '#tests/support/activities.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { CAMPUS } from '#tests/support/command.ts';
import { FILTERED_SVG } from '#tests/support/costly-files.ts';
import { COSTLY_INPUTS } from '#tests/support/costly-inputs.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { freePorts } from '#tests/support/ports.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';

const SERVER_MEGABYTES = 500;

// The data is made on the fake clock. The built command then serves it, in a process that can be weighed.
const campus = await startCampus();
const staff = await addStaff(campus);
const student = await addUser(campus);
const assertion = await award(campus, staff, student);
campus.clock.set(START);
for (let count = 0; count < 100; count += 1) await publishActivity(staff);
campus.clock.set(systemClock.now());
const [token, studentToken] = [await staff.coordinator.token(), await student.token()];

const [[PORT, API_PORT], DATA_DIR] = [await freePorts(2), temporaryDirectory()];
const server = await startServer([CAMPUS, 'serve'], {
  PORT,
  API_PORT,
  DATA_DIR,
  DATABASE_URL: campus.ctx.config.databaseUrl,
  REQUESTS_PER_MINUTE: '1000000',
});
afterAll(async () => {
  await server.stop();
  rmSync(DATA_DIR, { recursive: true });
});
const urls = { bff: `http://127.0.0.1:${PORT}`, api: `http://127.0.0.1:${API_PORT}` };
const bystander = createClient(urls, async () => studentToken);
const scene = {
  url: urls.bff,
  token,
  coordinator: createClient(urls, async () => token),
  visitor: createClient(urls),
  assertionId: assertion.id,
  communityId: GLOBAL_COMMUNITY_ID,
};

async function serveBystander() {
  expect(await bystander.graphql('{ viewer { id } }')).toEqual({
    data: { viewer: { id: student.id } },
  });
  expect((await fetch(`${urls.bff}/readyz`)).status).toBe(200);
}

test.each(COSTLY_INPUTS)(
  '$title: a bystander is served, within the memory cap',
  async ({ prepare, outcomes, isLong }) => {
    const send = await prepare(scene);
    const state = { isOver: false };
    const sending = send().finally(() => (state.isOver = true));
    let rounds = 0;
    for (; !state.isOver; rounds += 1) await serveBystander();
    expect((await sending).filter((outcome) => !outcomes.includes(outcome))).toEqual([]);
    // A server that stalled would answer the round that it had begun, and no other. An input that
    // is over at once may leave time for only that one, so the benchmark judges those.
    expect(rounds).toBeGreaterThan(isLong ? 2 : 0);
    expect((await server.usage()).peakMegabytes).toBeLessThan(SERVER_MEGABYTES);
  },
);

test('a bystander’s picture does not wait for another caller’s heavy ones', async () => {
  const heavy = [1, 2].map(() =>
    scene.coordinator.upload('Image', 'art.svg', FILTERED_SVG).catch(() => 'heavy'),
  );
  await serveBystander();
  const light = bystander.upload('Image', 'me.svg', PICTURE).then(() => 'light');
  expect(await Promise.race([light, Promise.all(heavy)])).toBe('light');
  await Promise.all(heavy);
});

test('one caller’s unfinished uploads may hold only so much', async () => {
  const body = () =>
    new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array(LIMITS.fileBytes)) });
  const hangUp = new AbortController();
  const uploads = Array.from(
    { length: Math.ceil(LIMITS.upload.callerBytes / LIMITS.fileBytes) },
    () =>
      scene.visitor.fetch('/credentials/verify', {
        method: 'POST',
        body: body(),
        duplex: 'half',
        signal: hangUp.signal,
      }),
  );
  expect((await (await Promise.race(uploads)).json()).errorMessage.code).toBe('FILES_BUSY');
  hangUp.abort();
  await Promise.allSettled(uploads);
});
