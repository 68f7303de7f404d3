import { findBranding } from '#api/platform/branding/queries.ts';
import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Assertion, assertionEndpoints } from '#domain/assertions/contract.ts';
import { gradeProblems, type SdgGrade } from '#domain/assertions/grades.ts';
import { enrollmentPolicy } from '#domain/enrollments/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, foundOne, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { endOfDay, type Instant } from '#domain/platform/time.ts';
import { sdgNumber } from '#domain/sdgs/vocabulary.ts';
import { fullName } from '#domain/users/names.ts';
import type { ActivityRecord } from '../activities/queries/read.ts';
import { type BadgeRecord, getBadge } from '../badges/queries/read.ts';
import { type EnrollmentRecord, getEnrollmentLocked } from '../enrollments/queries/read.ts';
import { findInstitutions } from '../institutions/queries.ts';
import { findAccount } from '../users/queries.ts';
import { currentIssuer } from './credentials/issuer.ts';
import { type Award, openBadge } from './credentials/open-badge.ts';
import { sign } from './credentials/signatures.ts';
import { takeStatusEntry } from './credentials/status-list.ts';
import { isAddressConfirmed } from './queries/issuer.ts';
import { getAssertion } from './queries/read.ts';
import { insertAssertion } from './queries/write.ts';

function endOfValidity(
  { timeZone }: ActivityRecord,
  { canExpire, expiryDate }: BadgeRecord,
): Instant | null {
  return canExpire && expiryDate ? endOfDay(timeZone, expiryDate) : null;
}

/** Refuses when the activity's badge cannot be signed for anyone. */
export async function getIssuableBadge(
  ctx: Context,
  activity: ActivityRecord,
): Promise<BadgeRecord> {
  const badge = activity.badgeId === null ? null : await getBadge(ctx, activity.badgeId);
  if (badge?.status !== 'Approved') throw new Refusal('BADGE_NOT_APPROVED');
  const end = endOfValidity(activity, badge);
  if (end !== null && end <= ctx.clock.now()) throw new Refusal('BADGE_EXPIRED');
  if (!(await isAddressConfirmed(ctx))) throw new Refusal('ADDRESS_UNCONFIRMED');
  return badge;
}

async function describeAward(
  ctx: Context,
  { activity, applicantId, releasedResult: result }: EnrollmentRecord,
  badge: BadgeRecord,
  grades: SdgGrade[],
): Promise<Award> {
  const holder = found(await findAccount(ctx, { id: applicantId }));
  const provider = foundOne(await findInstitutions(ctx, [activity.providerId]));
  return {
    id: newId('Assertion'),
    activityId: activity.id,
    badgeId: badge.id,
    name: badge.name,
    description: badge.description ?? '',
    criteria: badge.criteria ?? '',
    imagePath: badge.imagePath,
    recipientName: fullName(holder),
    issuerName: (await findBranding(ctx.db, ctx.config)).name,
    awardingBody: provider.name,
    country: provider.country,
    learningOutcomes: activity.learningOutcomes,
    participationMode: activity.participationMode,
    assessment: badge.assessment,
    qualityAssurance: badge.qualityAssurance,
    grades: grades.toSorted((one, other) => sdgNumber(one.sdg) - sdgNumber(other.sdg)),
    ectsCredits: result ? result.credits || (activity.ectsCredits && 0) : activity.ectsCredits,
    activityStartDate: result && activity.periodStartDate,
    activityEndDate: result && activity.periodEndDate,
    eqfLevel: activity.eqfLevel,
    issuedOn: ctx.clock.now(),
    validUntil: endOfValidity(activity, badge),
  };
}

export async function signAssertion(
  ctx: Context,
  { enrollmentId, grades }: InputOf<typeof assertionEndpoints.issue>,
  { tellsHolder }: { tellsHolder: boolean },
): Promise<Assertion> {
  const enrollment = await getEnrollmentLocked(ctx, enrollmentId);
  enrollmentPolicy.enforce(ctx.actor, 'issueAssertion', enrollment.situation);
  refuseIfAny(gradeProblems(grades, enrollment.activity.sdgs));
  const badge = await getIssuableBadge(ctx, enrollment.activity);
  const award = await describeAward(ctx, enrollment, badge, grades);

  const issuer = await currentIssuer(ctx);
  const status = await takeStatusEntry(ctx, issuer);
  const credential = await sign(
    ctx,
    issuer,
    openBadge(award, {
      issuer,
      status,
      recipientEmail: found(await findAccount(ctx, { id: enrollment.applicantId })).email,
      tags: badge.tags,
      activity: enrollment.activity,
    }),
  );
  const holderId = enrollment.applicantId;
  await insertAssertion(ctx, {
    ...award,
    enrollmentId,
    holderId,
    grades: JSON.stringify(award.grades),
    credential: JSON.stringify(credential),
    statusListId: status.listId,
    statusIndex: status.index,
  });
  await recordChange(ctx, {
    type: 'assertion.issued',
    entityId: award.id,
    details: { enrollmentId: enrollment.id },
    notify: { type: 'AssertionIssued', userIds: tellsHolder ? [holderId] : [] },
  });
  return getAssertion(ctx, award.id);
}

export function issueAssertion(
  ctx: Context,
  input: InputOf<typeof assertionEndpoints.issue>,
): Promise<Assertion> {
  return signAssertion(ctx, input, { tellsHolder: true });
}
