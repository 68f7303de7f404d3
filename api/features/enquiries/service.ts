import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { type RateLimit, spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { Enquiry, enquiryEndpoints } from '#domain/enquiries/contract.ts';
import { enquiryPolicy } from '#domain/enquiries/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { HOUR } from '#domain/platform/time.ts';
import { findOrganiserIds, getActivity } from '../activities/queries/read.ts';
import { findEnquiries, insertEnquiry, lockEnquiry, setAnswer } from './queries.ts';

const QUESTIONS: RateLimit = { name: 'questions to organisers', max: 5, windowMs: HOUR };

export async function sendEnquiry(
  ctx: Context,
  input: InputOf<typeof enquiryEndpoints.send>,
): Promise<Enquiry> {
  const activity = await getActivity(ctx, input.activityId);
  activityPolicy.enforce(ctx.actor, 'enquire', activity);
  const askerId = signedInUser(ctx.actor).userId;
  await spendAllowance(ctx, QUESTIONS, askerId);

  const id = newId('Enquiry');
  await insertEnquiry(ctx, {
    ...input,
    id,
    askerId,
    askedAt: ctx.clock.now(),
    answer: null,
    answeredAt: null,
  });
  await recordChange(ctx, {
    type: 'enquiry.sent',
    entityId: id,
    notify: { type: 'EnquiryReceived', userIds: await findOrganiserIds(ctx, activity) },
  });
  return foundOne(await findEnquiries(ctx, [id]));
}

export async function answerEnquiry(
  ctx: Context,
  { id, answer }: InputOf<typeof enquiryEndpoints.answer>,
): Promise<Enquiry> {
  await lockEnquiry(ctx, id);
  const enquiry = foundOne(await findEnquiries(ctx, [id]));
  enquiryPolicy.enforce(ctx.actor, 'answer', enquiry);
  await setAnswer(ctx, id, answer);
  await recordChange(ctx, {
    type: 'enquiry.answered',
    entityId: id,
    notify: { type: 'EnquiryAnswered', userIds: [enquiry.askerId] },
  });
  return foundOne(await findEnquiries(ctx, [id]));
}
