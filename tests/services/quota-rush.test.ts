import { expect, test } from 'vitest';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { apply, publishActivity } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addStaff } from '#tests/support/people.ts';
import { addPartner, setQuotas } from '#tests/support/selection.ts';

const campus = await startCampus();
// A second API, because within one process applications also wait their turn in memory.
const { databaseUrl } = campus.ctx.config;
const second = await startCampus({ DATABASE_URL: databaseUrl });

test('200 applications at once, through two APIs, fill each of five quotas exactly', async () => {
  const staff = await addStaff(campus);
  const activity = await publishActivity(staff, {
    applicationFlow: 'AutoEnrollment',
    maximumEnrollments: 30,
  });
  const [shares, students] = [[], []];
  for (const places of [4, 5, 6, 7, 8]) {
    const partner = await addPartner(campus);
    shares.push([partner, places]);
    for (let index = 0; index < 40; index += 1) {
      const { token } = await partner.addStudent({ sendNotifications: false });
      await token();
      students.push(createClient([campus, second][index % 2].urls, token));
    }
  }
  await setQuotas(staff.coordinator, activity, shares);

  const applied = await Promise.all(students.map((student) => apply(student, activity)));
  const enrolled = applied.filter(({ state }) => state === 'Enrolled');
  expect(
    shares.map(
      ([{ id }]) => enrolled.filter(({ homeInstitutionId }) => homeInstitutionId === id).length,
    ),
  ).toEqual([4, 5, 6, 7, 8]);
  expect(new Set(applied.flatMap(({ waitingPosition }) => waitingPosition ?? [])).size).toBe(170);
  expect(
    (await staff.coordinator.get(activities, activity.id)).quotas.map(({ held }) => held),
  ).toEqual([4, 5, 6, 7, 8]);
});
