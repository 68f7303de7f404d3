import type { Context } from '#api/platform/context.ts';
import {
  type RateLimit,
  refundAllowance,
  spendAllowance,
} from '#api/platform/rate-limits/limiter.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { attendanceEndpoints as endpoints } from '#domain/attendance/contract.ts';
import type { OfOccasion } from '#domain/attendance/inputs.ts';
import { CODE } from '#domain/attendance/rules.ts';
import type { Arrival, CheckInCode } from '#domain/attendance/schemas.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { getActivity, getActivityLocked } from '../activities/queries/read.ts';
import { checkIn } from './door.ts';
import { getPlan } from './queries/plans.ts';
import { findHolders } from './queries/register.ts';
import { occasionsTakingCodes } from './tickets.ts';

const GUESSES: RateLimit = { name: 'wrong check-in codes', max: 5, windowMs: 10 * MINUTE };

/** It follows from the time, so nothing is stored, and every screen and process shows the same. */
function digitsAt({ signer }: Context, occasionId: string, moment: number): string {
  const signature = signer.sign(
    'check-in code',
    `${occasionId} ${Math.floor(moment / CODE.stepMs)}`,
  );
  const number = Buffer.from(signature, 'base64url').readUIntBE(0, 6);
  return String(number % 10 ** CODE.digits).padStart(CODE.digits, '0');
}

export async function getCode(
  ctx: Context,
  { activityId, occasionId }: OfOccasion,
): Promise<CheckInCode | null> {
  const activity = await getActivity(ctx, activityId);
  activityPolicy.enforce(ctx.actor, 'manage', activity);
  const now = ctx.clock.now();
  const live = occasionsTakingCodes(await getPlan(ctx, activity), now);
  if (!live.some((each) => each.occasionId === occasionId)) return null;
  const moment = Date.parse(now);
  return {
    digits: digitsAt(ctx, occasionId, moment),
    secondsLeft: Math.ceil((CODE.stepMs - (moment % CODE.stepMs)) / 1000),
  };
}

type Entered = InputOf<typeof endpoints.enterCode>;

async function checkInByCode(ctx: Context, { activityId, code }: Entered): Promise<Arrival> {
  const activity = await getActivityLocked(ctx, activityId);
  if (!activity.traits.includes('participant')) throw new Refusal('FORBIDDEN');
  const now = ctx.clock.now();
  const live = occasionsTakingCodes(await getPlan(ctx, activity), now);
  if (live.length === 0) throw new Refusal('NO_CODE_NOW');
  const [typed, moment] = [code.replace(/\s/g, ''), Date.parse(now)];
  const occasion = live.find(({ occasionId }) =>
    [moment, moment - CODE.stepMs].some((at) => digitsAt(ctx, occasionId, at) === typed),
  );
  if (!occasion) throw new Refusal(problem('CODE_WRONG', 'code'));
  const holder = foundOne(await findHolders(ctx, [activity.viewerEnrollmentId ?? '']));
  return checkIn(ctx, holder, { ...occasion, method: 'Code' });
}

/** The guess is counted outside the transaction, which a wrong one rolls back. */
export async function enterCode(ctx: Context, input: Entered): Promise<Arrival> {
  const { userId } = signedInUser(ctx.actor);
  await spendAllowance(ctx, GUESSES, userId);
  return ctx.transaction(
    async () => {
      const arrival = await checkInByCode(ctx, input);
      await refundAllowance(ctx, GUESSES, userId);
      return arrival;
    },
    { turn: input.activityId },
  );
}
