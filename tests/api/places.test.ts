import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { settleLapsed } from '#api/features/enrollments/decisions.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { HOUR } from '#domain/platform/time.ts';
import {
  AFTER_THE_ACTIVITY,
  apply,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;
const current = ({ id }) => coordinator.get(enrollments, id);
const listed = (activity, filter) =>
  coordinator.nodes(enrollments.list, { scope: 'Managed', activityId: activity.id, ...filter });

async function withApplicants(count, fields) {
  const activity = await publishActivity(staff, fields);
  const students = await Promise.all(Array.from({ length: count }, () => addUser(campus)));
  const applied = [];
  for (const student of students) applied.push(await apply(student, activity));
  return { activity, students, applied };
}

describe('places', () => {
  test('while A holds the last offer, accepting B is refused with the reason', async () => {
    const { applied } = await withApplicants(2, {
      applicationFlow: 'MutualApproval',
      maximumEnrollments: 1,
    });
    await coordinator.call(enrollments.accept, versionOf(applied[0]));
    expect(await refusal(coordinator.call(enrollments.accept, versionOf(applied[1])))).toBe(
      'ACTIVITY_FULL',
    );
  });

  test('of acceptances and invitations that race for two places, two succeed', async () => {
    const { activity, applied } = await withApplicants(6, { maximumEnrollments: 2 });
    const guests = [await addUser(campus), await addUser(campus)];
    const outcomes = await Promise.all(
      [
        ...guests.map(({ id }) =>
          coordinator.call(enrollments.invite, { activityId: activity.id, userId: id }),
        ),
        ...applied.map((each) => coordinator.call(enrollments.accept, versionOf(each))),
      ].map(refusal),
    );
    expect(outcomes.filter(Boolean)).toEqual(Array(6).fill('ACTIVITY_FULL'));
  });

  test('when A is promoted, confirms and withdraws, B gets an offer at once and A’s is dead', async () => {
    const { students, applied } = await withApplicants(3, {
      applicationFlow: 'AutoEnrollment',
      maximumEnrollments: 1,
      offerHours: 5,
    });
    const act = async (index, command) =>
      students[index].call(command, versionOf(await current(applied[index])));
    await act(0, enrollments.withdraw);
    await act(1, enrollments.confirm);
    await act(1, enrollments.withdraw);
    expect(await current(applied[2])).toMatchObject({
      state: 'Offered',
      offerExpiresAt: '2027-03-01T15:00:00.000Z',
    });
    expect((await campus.mailTo(students[2].email)).map(({ text }) => text)).toContainEqual(
      expect.stringContaining('Answer by: 01/03/2027 17:00 (Europe/Bucharest)'),
    );
    expect(await refusal(act(1, enrollments.confirm))).toBe('WRONG_STATE');
  });

  test('a walk-in is invited after the period, confirms, and can be marked present', async () => {
    const [activity, guest] = [await publishActivity(staff), await addUser(campus)];
    campus.clock.set(AFTER_THE_ACTIVITY);
    const invitation = { activityId: activity.id, userId: guest.id };
    expect(await refusal(guest.call(enrollments.invite, invitation))).toBe('FORBIDDEN');
    const offered = await coordinator.call(enrollments.invite, invitation);
    expect(await refusal(coordinator.call(enrollments.invite, invitation))).toBe(
      'ALREADY_INVOLVED',
    );
    await campus.api.sweep();
    const enrolled = await guest.call(enrollments.confirm, versionOf(offered));
    expect(
      (
        await coordinator.call(enrollments.markAttendance, {
          ...versionOf(enrolled),
          participated: true,
        })
      ).state,
    ).toBe('Participated');
  });
});

test(
  'whatever happens, capacity and the order of the queue are kept',
  { timeout: 120_000 },
  async () => {
    const students = await Promise.all(Array.from({ length: 6 }, () => addUser(campus)));
    const EVENTS = [
      'apply',
      'apply',
      'accept',
      'waitlist',
      'waitlist',
      'reorder',
      'reorder',
      'reject',
      'invite',
      'confirm',
      'decline',
      'withdraw',
      'wait',
    ];
    const step = fc.record({
      event: fc.constantFrom(...EVENTS),
      who: fc.nat(students.length - 1),
      position: fc.integer({ min: 1, max: 5 }),
    });
    const seen = new Set();

    async function perform(activity, { event, who, position }, row) {
      const student = students[who];
      if (event === 'apply') return apply(student, activity);
      if (event === 'invite')
        return coordinator.call(enrollments.invite, {
          activityId: activity.id,
          userId: student.id,
        });
      if (event === 'wait') {
        campus.clock.advance(position * HOUR);
        return settleLapsed(campus.ctx);
      }
      const actor = ['confirm', 'decline', 'withdraw'].includes(event) ? student : coordinator;
      return actor.call(enrollments[event], {
        ...versionOf(row),
        ...(event === 'reorder' && { position }),
      });
    }

    async function play(applicationFlow, maximumEnrollments, steps) {
      campus.clock.set(START);
      const activity = await publishActivity(staff, {
        applicationFlow,
        maximumEnrollments,
        offerHours: 3,
      });
      let [rows, queue] = [[], []];
      for (const each of [...students.map((_, who) => ({ event: 'apply', who })), ...steps]) {
        const { id } = students[each.who];
        const before = rows.find(({ applicantId }) => applicantId === id);
        const code = await refusal(perform(activity, each, before));
        expect(['INTERNAL', 'FORBIDDEN', 'VERSION_CONFLICT', undefined]).not.toContain(code);
        rows = await listed(activity, { sortField: 'WaitingPosition' });
        const stateOf = (userId) => rows.find(({ applicantId }) => applicantId === userId).state;

        // The model: only a step's own person joins, moves or leaves, and offers go from the front.
        if (code === null && each.event !== 'wait') {
          seen.add(each.event);
          queue = queue.filter((other) => other !== id);
          if (each.event === 'reorder') queue.splice(each.position - 1, 0, id);
          else if (each.event === 'waitlist' || stateOf(id) === 'Waiting') queue.push(id);
        }
        for (; queue.length > 0 && stateOf(queue[0]) === 'Offered'; queue.shift())
          seen.add('promotion');

        const waiting = rows.filter(({ state }) => state === 'Waiting');
        const held = rows.filter(({ state }) => state === 'Offered' || state === 'Enrolled').length;
        expect(
          waiting.map(({ applicantId, waitingPosition }) => [applicantId, waitingPosition]),
        ).toEqual(queue.map((userId, index) => [userId, index + 1]));
        expect(held).toBeLessThanOrEqual(maximumEnrollments);
        expect(waiting.length === 0 || held === maximumEnrollments).toBe(true);
        for (const { state } of rows) seen.add(state);
      }
    }

    const flow = fc.constantFrom('AutoEnrollment', 'OwnerApproval', 'MutualApproval');
    await fc.assert(
      fc.asyncProperty(
        flow,
        fc.integer({ min: 1, max: 3 }),
        fc.array(step, { minLength: 35, maxLength: 35 }),
        play,
      ),
      { seed: 2027, numRuns: 8, endOnFailure: true },
    );
    expect([...seen]).toEqual(
      expect.arrayContaining([
        ...EVENTS.filter((event) => event !== 'wait'),
        'promotion',
        'Expired',
      ]),
    );
  },
);
