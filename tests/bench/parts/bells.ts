import { EventEmitter, once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { Agent, request } from 'undici';
import { recordChange } from '#api/platform/changes/record.ts';
import { timeEach } from '../rig/load.ts';
import { count, judged, ms, section, table } from '../rig/report.ts';
import { rowsOf } from '../rig/visits.ts';

const [TABS, IDLE_SECONDS, TOLD] = [5_000, 60, 20];
/** A new stream's inbox is looked at once more, at this pace. That is no part of idling. */
const SETTLED_PER_SECOND = 25;

/** Emits `event` for each change of the inbox after the first. */
async function openTab(bff, token, dispatcher) {
  const { body } = await request(`${bff.url}/graphql`, {
    dispatcher,
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'text/event-stream',
      authorization: `Bearer ${token}`,
    },
    body: JSON.stringify({ query: 'subscription { inboxChanged { unreadCount } }' }),
  });
  const tab = new EventEmitter();
  body.on('data', (chunk) => String(chunk).includes('unreadCount') && tab.emit('event'));
  // Closing the agent ends every stream in this way.
  body.on('error', () => {});
  await once(tab, 'event');
  return tab;
}

export async function bells(rig) {
  const campus = await rig.serve(1);
  const people = await rowsOf(campus, `select id from users order by id limit ${rig.sized(TABS)}`);
  const dispatcher = new Agent({ bodyTimeout: 0 });
  const tabs = [];
  try {
    const began = performance.now();
    await timeEach(people.length, 8, async (index) => {
      tabs[index] = await openTab(campus.bff, await campus.signIn(people[index].id), dispatcher);
    });
    await pause(
      Math.max(2_000, began + (1_100 * tabs.length) / SETTLED_PER_SECOND - performance.now()),
    );
    const seconds = rig.sized(IDLE_SECONDS);
    const { bff, api, postgres } = await campus.cpuDuring(() => pause(1_000 * seconds));
    const shares = [bff, api, postgres].map((time) => time / (10 * seconds));
    const percent = shares.reduce((sum, share) => sum + share);

    const delays = await timeEach(TOLD, 1, (index) => {
      const { id } = people[index];
      const notify = { type: 'KeepYourAccount', userIds: [id] };
      return Promise.all([
        once(tabs[index], 'event'),
        campus.ctx.transaction(() =>
          recordChange(campus.ctx, { type: 'user.prompted', entityId: id, notify }),
        ),
      ]);
    });
    const slowest = Math.max(...delays);
    return section(
      'Idle tabs',
      `${count(tabs.length)} people each hold the bell's stream open for ${seconds} seconds, and then ${TOLD} of them get a notification, one after another. The targets are 5% of one core for the BFF, the API and PostgreSQL together, and 2 s.`,
      table(
        ['BFF', 'API', 'PostgreSQL', 'Of one core', 'Slowest news', 'The BFF’s memory'],
        [
          [
            ...shares.map((share) => `${share.toFixed(1)}%`),
            judged(`${percent.toFixed(1)}%`, percent <= 5),
            judged(ms(slowest), slowest <= 2_000),
            `${count((await campus.bff.usage()).megabytes)} MB`,
          ],
        ],
      ),
    );
  } finally {
    await dispatcher.destroy();
  }
}
