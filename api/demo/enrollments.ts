import type { UserActor } from '#domain/access/actor.ts';
import type { Enrollment } from '#domain/enrollments/contract.ts';
import { issueAssertion } from '../features/assertions/issue.ts';
import { applyToActivity } from '../features/enrollments/apply.ts';
import { decide, settleLapsed } from '../features/enrollments/decisions.ts';
import type { DemoActivity } from './activities.ts';
import { MOTIVATIONS } from './content/formats.ts';
import type { Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

/** Takes one application as far as the activity's dates, and the applicant's luck, allow. */
async function play(
  stage: Stage,
  demo: DemoActivity,
  student: UserActor,
  turn: number,
): Promise<void> {
  const { activity, coordinator, days, phase, index } = demo;
  const day = days.opens + 2 + turn;
  let enrollment: Enrollment = await applyToActivity(stage.as(student, day), {
    activityId: activity.id,
    reason: nth(MOTIVATIONS, index + turn),
    acceptedTerms: true,
  });
  const act = async (
    actor: UserActor,
    decision: Parameters<typeof decide>[1],
    on = day,
  ): Promise<void> => {
    enrollment = await decide(stage.as(actor, on), decision, {
      id: enrollment.id,
      expectedVersion: enrollment.version,
    });
  };

  const isUndecided = phase === 'open' && (index + turn) % 3 !== 0;
  if (enrollment.state === 'Applied' && !isUndecided)
    await act(coordinator, turn >= 3 ? 'reject' : 'accept');
  if (enrollment.state === 'Offered') await act(student, turn === 2 ? 'decline' : 'confirm');
  if (phase !== 'past' || enrollment.state !== 'Enrolled') return;

  await act(
    coordinator,
    turn === 2 && index % 2 === 0 ? 'markAbsent' : 'markParticipated',
    days.ends + 2,
  );
  if (turn < 2 && enrollment.allowedActions.includes('issueAssertion')) {
    const grades = activity.sdgs.map((sdg, place) => ({
      sdg,
      grade: 1 + ((index + turn + 2 * place) % 5),
    }));
    await issueAssertion(stage.as(coordinator, days.ends + 3), {
      enrollmentId: enrollment.id,
      grades,
    });
  }
}

export async function seedEnrollments(
  stage: Stage,
  cast: Cast,
  activities: DemoActivity[],
): Promise<void> {
  for (const demo of activities) {
    const { index, phase, activity } = demo;
    if (phase === 'announced' || phase === 'unpublished') continue;
    const isOversubscribed = activity.maximumEnrollments === 3;
    const count = isOversubscribed ? 5 : phase === 'past' ? 3 : index % 4;
    for (let turn = 0; turn < count; turn += 1) {
      const isDemoStudent = turn === 0 && index % (phase === 'past' ? 3 : 9) === 1;
      await play(
        stage,
        demo,
        isDemoStudent ? cast.accounts.Student : nth(cast.students, index * 5 + turn * 11),
        turn,
      );
    }
  }
  await settleLapsed(stage.system);
}
