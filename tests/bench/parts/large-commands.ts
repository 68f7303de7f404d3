import { strictEqual } from 'node:assert';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pino } from 'pino';
import { vacuum } from '#api/platform/db/upkeep.ts';
import { startApi } from '#api/start.ts';
import { apiConfig } from '#cli/configs.ts';
import { readSettings } from '#cli/settings.ts';
import { activityAmendmentEndpoints as amending } from '#domain/activities/amending.ts';
import { organisingEndpoints as organising } from '#domain/activities/organising.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { addDays, systemClock } from '#domain/platform/time.ts';
import { tableEndpoints as tables } from '#domain/spreadsheets/contract.ts';
import { publishActivity, versionOf } from '#tests/support/activities.ts';
import { CAMPUS } from '#tests/support/command.ts';
import { addCrowd, attendanceOf, catalogueOf } from '#tests/support/crowd.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { freePorts } from '#tests/support/ports.ts';
import { post } from '../rig/load.ts';
import { count, judged, ms, p95, ratio, section, table } from '../rig/report.ts';

/** Ten times a large lecture, and ten times a university's yearly catalogue. */
const [PEOPLE, ROWS] = [5_000, 10_000];
const [PACE_MS, IDLE_MS, TARGET] = [50, 3_000, 3];

const READ = `query ($id: ID!) { viewer { name } activity(id: $id) { title placesLeft provider { name } } }`;

function heldFromDay(days) {
  const day = (offset) => addDays(systemClock.now().slice(0, 10), days + offset);
  return {
    offerStartDate: day(-60),
    offerEndDate: day(-1),
    periodStartDate: day(0),
    periodEndDate: day(1),
  };
}

/** Stores what the commands work on. */
async function prepare(campus, { people, rows }) {
  const staff = await addStaff(campus);
  const { coordinator, approver } = staff;
  const crowded = async (days, state, maximumEnrollments) => {
    const activity = await publishActivity(staff, { ...heldFromDay(days), maximumEnrollments });
    return { activity, crowd: await addCrowd(campus, activity, state, people) };
  };
  const importing = async (endpoint, content, counted, input) => {
    const { fileId } = await coordinator.upload('Table', 'table.csv', Buffer.from(content));
    return async () =>
      strictEqual(
        (await coordinator.call(endpoint, { fileId, ...input }))[counted],
        content.split('\n').length - 1,
      );
  };

  const past = await crowded(-10, 'Enrolled', null);
  const [grown, cancelled] = [await crowded(30, 'Waiting', 1), await crowded(30, 'Waiting', 1)];
  const proposed = await coordinator.call(amending.propose, {
    ...versionOf(grown.activity),
    maximumEnrollments: people,
  });
  const hosting = { communityId: GLOBAL_COMMUNITY_ID };
  const commands = {
    [`Importing ${count(rows)} new drafts`]: await importing(
      tables.importActivities,
      catalogueOf(rows),
      'created',
      hosting,
    ),
    [`Importing changes to ${count(rows)} drafts`]: await importing(
      tables.importActivities,
      catalogueOf(rows, 'Seminar'),
      'updated',
      hosting,
    ),
    [`Importing the attendance of ${count(people)}`]: await importing(
      tables.importAttendance,
      attendanceOf(past.crowd),
      'updated',
    ),
    [`Cancelling for ${count(people)} who wait`]: () =>
      coordinator.call(organising.cancel, { ...versionOf(cancelled.activity), reason: 'No room.' }),
    [`More places for ${count(people)} who wait`]: async () =>
      strictEqual((await approver.call(amending.approve, versionOf(proposed))).placesHeld, people),
  };
  await vacuum(campus.ctx.db);
  const token = await (await addUser(campus)).token();
  return { commands, visit: { token, variables: { id: grown.activity.id } } };
}

/** Asks at a fixed pace, answered or not. One who waited for each answer would count a stall once. */
async function readDuring(work, bff, { token, variables }) {
  const read = async () => {
    const began = performance.now();
    const { status, errors } = await post(bff, token, { query: READ, variables });
    const isUnavailable = status === 503 || errors?.[0].extensions?.code === 'UNAVAILABLE';
    return {
      time: performance.now() - began,
      isUnavailable,
      error: isUnavailable ? undefined : errors?.[0],
    };
  };
  const reads = [];
  const timer = setInterval(() => reads.push(read()), PACE_MS);
  const began = performance.now();
  await work().finally(() => clearInterval(timer));
  const took = performance.now() - began;
  const answers = await Promise.all([...reads, read()]);
  strictEqual(answers.find(({ error }) => error)?.error, undefined);
  return {
    took,
    reads: answers.length,
    slow: p95(answers.map(({ time }) => time)),
    unavailable: answers.filter(({ isUnavailable }) => isUnavailable).length,
  };
}

async function measure(rig, engine, storage) {
  const [PORT, API_PORT] = (await freePorts(2)).map(String);
  const settings = {
    ...storage,
    PORT,
    API_PORT,
    DATA_DIR: join(rig.scratch, `large-${engine}`),
    REQUESTS_PER_MINUTE: '100000000',
  };
  // The embedded database admits one process, so the setting up is done by an API of our own.
  const api = await startApi(apiConfig(readSettings(settings), {}), {
    clock: systemClock,
    log: pino({ level: 'silent' }),
  });
  const campus = {
    ctx: api.ctx,
    clock: { ...systemClock, moves: 0 },
    urls: { api: api.url, bff: api.url },
  };
  const { commands, visit } = await prepare(campus, {
    people: rig.sized(PEOPLE),
    rows: rig.sized(ROWS),
  }).finally(() => api.close());

  await rig.start([CAMPUS, 'api'], settings);
  const bff = await rig.start([CAMPUS, 'bff'], settings);
  const rest = () => readDuring(() => pause(IDLE_MS), bff, visit);
  await rest();
  const idle = (await rest()).slow;

  const rows = [];
  for (const [name, command] of Object.entries(commands)) {
    const { took, reads, slow, unavailable } = await readDuring(command, bff, visit);
    rows.push([
      engine,
      name,
      ms(took),
      count(reads),
      ms(idle),
      ms(slow),
      ratio(slow, idle, engine === 'Embedded' ? Infinity : TARGET),
      judged(count(unavailable), unavailable === 0),
    ]);
  }
  await rig.stopServers();
  return rows;
}

export async function largeCommands(rig) {
  const rows = [
    ...(await measure(rig, 'PostgreSQL', { DATABASE_URL: await rig.createDatabase('large') })),
    ...(await measure(rig, 'Embedded', {})),
  ];
  return section(
    'Beside large commands',
    `Each command at ten times its usual size, while a student reads an activity every ${PACE_MS} ms. The target is a p95 of ${TARGET} × idle, and on the embedded engine, whose one connection a command holds, no 503. The last command runs beside the notification jobs of the one before it.`,
    table(
      ['Engine', 'Command', 'Took', 'Reads', 'p95 idle', 'p95 meanwhile', 'Ratio', '503s'],
      rows,
    ),
  );
}
