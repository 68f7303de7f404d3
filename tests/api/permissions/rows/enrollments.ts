import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { apply, publishActivity, versionOf } from '#tests/support/activities.ts';
import { ROUTES_BY_NAME } from '../attempts.ts';
import { ORGANISERS, SIGNED_IN } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ people: { organiser, applicant }, staff, addLocal }) {
  const applyTo = async (applicationFlow) =>
    apply(applicant, await publishActivity(staff, { applicationFlow }));
  const applied = await applyTo('OwnerApproval');
  const enrolled = await applyTo('AutoEnrollment');
  const offered = await organiser.call(
    enrollmentEndpoints.accept,
    versionOf(await applyTo('MutualApproval')),
  );
  const full = await publishActivity(staff, {
    applicationFlow: 'AutoEnrollment',
    maximumEnrollments: 1,
  });
  await apply(await addLocal(), full);
  const waiting = await apply(applicant, full);
  const { id: activityId } = await publishActivity(staff);
  const message = { activityId: enrolled.activityId, subject: 'Welcome', body: 'Hello.' };
  const announcement = await organiser.call(
    ROUTES_BY_NAME.get('Announcements/Send').endpoint,
    message,
  );

  const concerned = ['applicant', ...ORGANISERS];
  const tooEarly = { gives: 'TOO_EARLY_FOR_ATTENDANCE' };
  const command = (name, allowed, input, more) =>
    row(`Enrollments/${name}`, `enrollment${name}`, allowed, input, more);
  return [
    lookup('Enrollments/GetByIds', 'node', [...concerned, 'AcademicCoordinator'], applied),
    listing('Enrollments/List', 'enrollments', ORGANISERS, applied, {
      scope: 'Managed',
      activityId: applied.activityId,
    }),
    listing('Enrollments/List', null, ['applicant'], applied),
    command('Apply', SIGNED_IN, { activityId, reason: 'To learn.', acceptedTerms: true }),
    command('Invite', ORGANISERS, { activityId, userId: applicant.id }),
    ...['Accept', 'Reject', 'Waitlist'].flatMap((name) => [
      command(name, ORGANISERS, versionOf(applied)),
      command(`${name}Many`, ORGANISERS, { items: [versionOf(applied)] }),
    ]),
    command('Annotate', ORGANISERS, { ...versionOf(applied), organiserNotes: 'Strong.' }),
    command('Reorder', ORGANISERS, { ...versionOf(waiting), position: 1 }),
    command('Confirm', ['applicant'], versionOf(offered)),
    command('Decline', ['applicant'], versionOf(offered)),
    command('Withdraw', ['applicant'], versionOf(applied)),
    command('MarkAttendance', ORGANISERS, { ...versionOf(enrolled), participated: true }, tooEarly),
    command(
      'MarkAttendanceMany',
      ORGANISERS,
      { items: [versionOf(enrolled)], participated: true },
      tooEarly,
    ),

    row('Announcements/Send', 'announcementSend', ORGANISERS, message),
    lookup('Announcements/GetByIds', null, concerned, announcement),
    listing('Announcements/ListByActivities', null, concerned, announcement, {
      parentIds: [enrolled.activityId],
    }),
  ];
}
