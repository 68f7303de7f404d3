import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settleLapsed } from '#api/features/enrollments/decisions.ts';
import { confirmationEndpoints as confirmations } from '#domain/confirmations/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { HOUR } from '#domain/platform/time.ts';
import { apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { START, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { refusal } from '#tests/support/refusal.ts';
import { addPartner, setQuotas } from '#tests/support/selection.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator } = staff;
const partners = [await addPartner(campus), await addPartner(campus)];
const homes = [0, 0, 0, 1, 1, 1, null, null].map((index) => partners[index]);
const students = await Promise.all(homes.map((home) => home?.addStudent() ?? addUser(campus)));

const TOTAL = 4;
// oxfmt-ignore
const EVENTS = [
  'apply', 'accept', 'waitlist', 'waitlist', 'reject', 'invite', 'confirm', 'decline', 'withdraw', 'wait',
  'homeConfirm', 'homeConfirm', 'homeRefuse', 'waive', 'move',
];
const step = fc.record({
  event: fc.constantFrom(...EVENTS),
  who: fc.nat(students.length - 1),
  amount: fc.nat(3),
});
const holdsPlace = ({ state }) => state === 'Offered' || state === 'Enrolled';
const isBlocked = ({ homeConfirmation }) =>
  ['Pending', 'Refused'].includes(homeConfirmation?.status);

function perform(activity, { event, who, amount }, row) {
  const [student, officer] = [students[who], (homes[who] ?? partners[0]).officer];
  if (event === 'apply') return apply(student, activity);
  if (event === 'invite')
    return coordinator.call(enrollments.invite, { activityId: activity.id, userId: student.id });
  if (event === 'move')
    return setQuotas(coordinator, activity, [
      [partners[0], amount],
      [partners[1], 3 - amount],
    ]);
  if (event === 'wait') {
    campus.clock.advance(amount * HOUR);
    return settleLapsed(campus.ctx);
  }
  if (event === 'homeConfirm') return officer.call(confirmations.confirm, versionOf(row));
  if (event === 'homeRefuse')
    return officer.call(confirmations.refuse, { ...versionOf(row), reason: 'No.' });
  if (event === 'waive') return coordinator.call(confirmations.waive, versionOf(row));
  return (['confirm', 'decline', 'withdraw'].includes(event) ? student : coordinator).call(
    enrollments[event],
    versionOf(row),
  );
}

test('whatever happens, quotas and confirmations are kept, and no place stays free that someone waiting could take', async () => {
  const seen = new Set();

  async function play(applicationFlow, steps) {
    campus.clock.set(START);
    const needsHomeConfirmation = applicationFlow !== 'AutoEnrollment';
    const activity = await publishActivity(staff, {
      applicationFlow,
      needsHomeConfirmation,
      maximumEnrollments: TOTAL,
      offerHours: 3,
    });
    let [rows, places] = [[], []];
    for (const each of [
      { event: 'move', who: 0, amount: 2 },
      ...students.map((_, who) => ({ event: 'apply', who })),
      ...steps,
    ]) {
      const before = rows;
      const code = await refusal(
        perform(
          activity,
          each,
          rows.find(({ applicantId }) => applicantId === students[each.who].id),
        ),
      );
      expect(['INTERNAL', 'VERSION_CONFLICT', undefined]).not.toContain(code);
      seen.add(code ?? each.event);
      if (each.event === 'move' && !code) places = [each.amount, 3 - each.amount, TOTAL - 3];
      rows = await coordinator.nodes(enrollments.list, {
        scope: 'Managed',
        activityId: activity.id,
      });

      for (const [index, homeId] of [...partners.map(({ id }) => id), null].entries()) {
        const theirs = rows.filter(({ homeInstitutionId }) => homeInstitutionId === homeId);
        const held = theirs.filter(holdsPlace);
        const ready = theirs.filter((row) => row.state === 'Waiting' && !isBlocked(row));
        expect(held.length).toBeLessThanOrEqual(places[index]);
        expect(held.filter(isBlocked)).toEqual([]);
        expect(ready.length === 0 || held.length === places[index]).toBe(true);
        expect(theirs.map(({ homeConfirmation }) => homeConfirmation !== null)).not.toContain(
          !(needsHomeConfirmation && homeId),
        );

        // Nobody whom the list promoted stood behind someone who still waits and was as ready.
        const positionOf = ({ id }) => before.find((row) => row.id === id)?.waitingPosition;
        const promoted = held.filter(
          (row) => positionOf(row) && row.applicantId !== students[each.who].id,
        );
        if (promoted.length > 0) seen.add('promotion');
        const passed = ready.filter(
          (row) => positionOf(row) && promoted.some((other) => positionOf(other) > positionOf(row)),
        );
        expect(passed).toEqual([]);
      }
    }
  }

  const flow = fc.constantFrom('AutoEnrollment', 'OwnerApproval', 'MutualApproval');
  await fc.assert(fc.asyncProperty(flow, fc.array(step, { minLength: 45, maxLength: 45 }), play), {
    seed: 2027,
    numRuns: 6,
    endOnFailure: true,
  });
  expect([...seen]).toEqual(
    expect.arrayContaining([...EVENTS, 'promotion', 'QUOTA_FULL', 'AWAITS_HOME_CONFIRMATION']),
  );
});
