import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { assertionEndpoints as assertions } from '#domain/assertions/contract.ts';
import { badgeEndpoints as badges } from '#domain/badges/contract.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import {
  AFTER_THE_ACTIVITY,
  apply,
  award,
  GRADES,
  participate,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { PUBLIC_URL, startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const staff = await addStaff(campus);
const { coordinator, approver } = staff;
const student = await addUser(campus, { name: 'Gökçe', surname: 'Yıldız' });
const open = (url) => campus.visitor.fetch(url.replace(PUBLIC_URL, ''));
const statusOf = async ({ id }) =>
  (await campus.visitor.call(assertions.verifyByIds, { ids: [id] }))[0].status;
const issue = ({ id }, grades = GRADES) =>
  coordinator.call(assertions.issue, { enrollmentId: id, grades });

test('an assertion is a signed Open Badge that names its holder, in their wallet alone', async () => {
  const assertion = await award(campus, staff, student);
  const {
    issuer,
    proof,
    credentialSubject: subject,
  } = await (await open(assertion.credentialUrl)).json();
  const [email, name] = subject.identifier;

  expect(await statusOf(assertion)).toBe('Valid');
  expect([issuer.id, proof.cryptosuite, name.identityHash]).toEqual([
    'did:web:campus.example',
    'eddsa-rdfc-2022',
    'Gökçe Yıldız',
  ]);
  expect(email.identityHash).toBe(
    `sha256$${createHash('sha256')
      .update(student.email + email.salt)
      .digest('hex')}`,
  );
  expect(subject.result.map(({ value }) => value)).toEqual(['4', '2']);
  expect(await student.nodes(assertions.list)).toMatchObject([
    { id: assertion.id, holderEmail: student.email },
  ]);
  expect(await coordinator.nodes(assertions.list)).toEqual([]);
});

test('every address of ours in a credential answers', async () => {
  const text = await (await open((await award(campus, staff, student)).credentialUrl)).text();
  const addresses = new Set(text.match(/https:\/\/campus\.example\/[^"#]+/g));
  expect(addresses.size).toBe(4);
  for (const address of addresses)
    expect([address, (await open(address)).status]).toEqual([address, 200]);
  expect((await (await open('/.well-known/did.json')).json()).assertionMethod).toEqual([
    JSON.parse(text).proof.verificationMethod,
  ]);
});

test('verification reads the signature: a credential altered in the database is invalid', async () => {
  const assertion = await award(campus, staff, student);
  const forged = (await (await open(assertion.credentialUrl)).text()).replace(
    '"value": "2"',
    '"value": "5"',
  );
  await campus.ctx.db
    .updateTable('assertions')
    .set({ credential: forged })
    .where('id', '=', assertion.id)
    .execute();
  expect(await statusOf(assertion)).toBe('Invalid');
});

test('a badge is valid through its expiry date, and not after', async () => {
  const assertion = await award(campus, staff, student, {
    canExpire: true,
    expiryDate: '2028-01-31',
  });
  campus.clock.set('2028-01-31T23:59:00+02:00');
  expect(await statusOf(assertion)).toBe('Valid');
  campus.clock.set('2028-02-01T00:00:00+02:00');
  expect(await statusOf(assertion)).toBe('Expired');
});

test('issuing needs a grade for each goal, and happens once however often it is asked', async () => {
  const { enrollment } = await participate(campus, staff, student);
  await expect(issue(enrollment, GRADES.slice(1))).rejects.toMatchObject({
    code: 'GRADES_MISMATCH',
  });
  const attempts = await Promise.allSettled([
    issue(enrollment),
    issue(enrollment),
    issue(enrollment),
  ]);
  expect(
    attempts.map(({ reason }) => reason?.code ?? 'issued').toSorted((a, b) => a.localeCompare(b)),
  ).toEqual(['issued', 'WRONG_STATE', 'WRONG_STATE']);
  expect((await student.get(enrollmentEndpoints, enrollment.id)).status).toBe('AssertionCreated');
});

test('a returned badge is a hidden draft again, and cannot be issued', async () => {
  const activity = await publishActivity(staff, { applicationFlow: 'AutoEnrollment' });
  const submitted = await coordinator.call(badges.create, {
    activityId: activity.id,
    name: 'Badge',
    description: 'D',
    criteria: 'C',
    submitForApproval: true,
  });
  expect(
    await approver.call(badges.reject, { ...versionOf(submitted), reason: 'Vague.' }),
  ).toMatchObject({ status: 'Draft', rejectionReason: 'Vague.' });
  expect(await student.get(badges, submitted.id)).toBeUndefined();

  const enrolled = await apply(student, activity);
  campus.clock.set(AFTER_THE_ACTIVITY);
  await coordinator.call(enrollmentEndpoints.markAttendance, {
    ...versionOf(enrolled),
    participated: true,
  });
  await expect(issue(enrolled)).rejects.toMatchObject({ code: 'BADGE_NOT_APPROVED' });
});
