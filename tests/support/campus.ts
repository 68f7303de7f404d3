import { rmSync } from 'node:fs';
import { sql } from 'kysely';
import { afterAll, beforeEach } from 'vitest';
import { keepAddressConfirmed } from '#api/features/assertions/queries/issuer.ts';
import { startApi } from '#api/start.ts';
import { startBff } from '#bff/start.ts';
import { apiConfig, bffConfig } from '#cli/configs.ts';
import { createLog } from '#cli/log.ts';
import { readSettings } from '#cli/settings.ts';
import { after } from '#domain/platform/time.ts';
import { createClient } from './client.ts';
import { startSmtp } from './smtp.ts';
import { freshStorage } from './storage.ts';

/** Where the clock stands at the start of every test. */
export const START = '2027-03-01T10:00:00.000Z';
export const PUBLIC_URL = 'https://campus.example';

const ERROR_LEVEL = 50;

function fakeClock() {
  const clock = {
    time: START,
    moves: 0,
    now: () => clock.time,
    set: (instant) =>
      Object.assign(clock, { time: new Date(instant).toISOString(), moves: clock.moves + 1 }),
    advance: (ms) => clock.set(after(clock.time, ms)),
  };
  return clock;
}

/**
 * The real API, BFF, database and SMTP server, for one test file. Only the clock is fake, and
 * sweeps run only when a test calls `api.sweep()`. Await it at the top of the file.
 */
export async function startCampus(overrides = {}, { plugins } = {}) {
  const [storage, smtp, clock, logs] = [await freshStorage(), await startSmtp(), fakeClock(), []];
  const write = (line) => {
    logs.push(JSON.parse(line));
    if (logs.at(-1).level >= ERROR_LEVEL) console.error(line);
  };
  const log = createLog('debug', { write });
  const settings = readSettings({
    ...storage,
    PUBLIC_URL,
    SMTP_URL: smtp.url,
    // The clock stands still, so a whole file's requests fall in one minute.
    REQUESTS_PER_MINUTE: '1000000',
    PUBLIC_CACHE_SECONDS: '0',
    ...overrides,
  });
  const api = await startApi({ ...apiConfig(settings, {}), port: 0 }, { clock, log });
  await keepAddressConfirmed(api.ctx);
  const bff = await startBff({ ...bffConfig(settings, {}), port: 0, apiUrl: api.url }, log, {
    clock,
    plugins,
  });
  const urls = { api: api.url, bff: `http://127.0.0.1:${bff.port}` };

  beforeEach(() => void clock.set(START));
  afterAll(async () => {
    await bff.close();
    await api.close();
    await smtp.close();
    rmSync(storage.DATA_DIR, { recursive: true });
  });

  /** Everything mailed to an address so far, oldest first, once the queue has drained. */
  /** In the order of their causes, since urgent mail overtakes the rest. A Message-ID names its job. */
  async function mailTo(address) {
    await api.queue.drain();
    const mails = smtp.received.filter(({ to }) => to.value[0].address === address);
    const jobOf = ({ messageId }) => /<(.*)@/.exec(messageId)[1];
    const { rows } =
      await sql`select id, (extract(epoch from created_on) * 1000)::float8 as queued_at
      from pgboss.job where id::text = any(${mails.map(jobOf)})`.execute(api.ctx.db);
    const causedAt = (mail) =>
      rows.find(({ id }) => id === jobOf(mail))?.queuedAt ?? mail.arrivedAt;
    return mails.toSorted((one, other) => causedAt(one) - causedAt(other));
  }

  return {
    api,
    /** Acts as the system. For setting things up, and for looking at what no endpoint shows. */
    ctx: api.ctx,
    clock,
    urls,
    /** Every line that the API and the BFF have logged, at every level. */
    logs,
    visitor: createClient(urls),

    smtp,
    mailTo,
    subjectsTo: async ({ email }) => (await mailTo(email)).map(({ subject }) => subject),
    /** The token in the link of the latest mail to an address. */
    mailedToken: async (address) => /token=([\w.-]+)/.exec((await mailTo(address)).at(-1).text)[1],

    /** Stops the SMTP server for the length of some work, and brings it back on the same port. */
    async whileMailIsDown(work) {
      await api.queue.drain();
      await smtp.close();
      try {
        await work();
      } finally {
        Object.assign(
          smtp,
          await startSmtp(Number(new URL(smtp.url).port), smtp.received, smtp.habits),
        );
      }
    },

    /** How many upstream calls and SQL statements some work causes. */
    async costOf(work) {
      await api.queue.drain();
      const from = logs.length;
      await work();
      const count = (message) => logs.slice(from).filter(({ msg }) => msg === message).length;
      return { upstreamCalls: count('upstream'), statements: count('sql') };
    },
  };
}
