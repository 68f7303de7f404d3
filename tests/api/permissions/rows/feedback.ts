import { feedbackEndpoints } from '#domain/feedback/contract.ts';
import { apply, publishActivity } from '#tests/support/activities.ts';
import { APPROVERS, ORGANISERS } from '../cast.ts';
import { lookup, row } from '../row.ts';

const LAST_WEEK = {
  offerEndDate: '2027-02-24',
  periodStartDate: '2027-02-25',
  periodEndDate: '2027-02-26',
};

export async function rows({ campus, staff, addLocal, people: { applicant } }) {
  campus.clock.set('2027-02-21T10:00:00Z');
  const activity = await publishActivity(staff, {
    applicationFlow: 'AutoEnrollment',
    ...LAST_WEEK,
  });
  const own = await apply(applicant, activity);
  const writers = [];
  while (writers.length < 5) {
    const writer = await addLocal();
    writers.push([writer, await apply(writer, activity)]);
  }
  campus.clock.set('2027-02-28T10:00:00Z');
  for (const [writer, { id }] of writers)
    await writer.call(feedbackEndpoints.give, { enrollmentId: id, rating: 4, comment: 'Worth it' });
  return [
    lookup('FeedbackRequests/GetByIds', null, ['applicant'], own),
    row('Feedback/Give', 'feedbackGive', ['applicant'], { enrollmentId: own.id, rating: 5 }),
    row(
      'Feedback/GetSummary',
      'feedbackSummary',
      [...new Set([...ORGANISERS, ...APPROVERS])],
      { activityId: activity.id },
      { shows: 'Worth it' },
    ),
  ];
}
