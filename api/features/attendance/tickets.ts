import type { Context } from '#api/platform/context.ts';
import { qrPictureOf } from '#api/platform/qr-picture.ts';
import { userIdOf } from '#domain/access/actor.ts';
import { isCodeTime } from '#domain/attendance/rules.ts';
import type { Ticket } from '#domain/attendance/schemas.ts';
import { PARTICIPANT_STATES } from '#domain/enrollments/vocabulary.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import type { Instant } from '#domain/platform/time.ts';
import { findActivities } from '../activities/queries/read.ts';
import { findCheckIns } from './queries/check-ins.ts';
import { findPlans, type Plan, type PlannedOccasion } from './queries/plans.ts';
import { findHolders, findOwnIdsAt, type Holder } from './queries/register.ts';

const PURPOSE = 'ticket';
/** Mail clients blur what they enlarge. */
const MAIL_MODULE_PIXELS = 5;

const textOf = ({ signer }: Context, id: string): string => `${id}.${signer.sign(PURPOSE, id)}`;

export function enrollmentIdIn({ signer }: Context, ticket: string): string {
  const [, id, signature] = /^(\w+)\.([\w-]+)$/.exec(ticket.trim()) ?? [];
  if (id && signature && signer.isSigned(PURPOSE, id, signature)) return id;
  throw new Refusal('TICKET_FORGED');
}

export function occasionsTakingCodes(
  { activity, occasions }: Plan,
  now: Instant,
): PlannedOccasion[] {
  if (activity.progress.isCancelled) return [];
  return occasions.filter((occasion) => occasion.isOnline && isCodeTime(occasion, now));
}

/** Only its holder gets a ticket, and only while they have a place in something that goes ahead. */
async function findOwn(ctx: Context, ids: readonly string[]): Promise<(Holder & { plan: Plan })[]> {
  const own = (await findHolders(ctx, ids)).filter(
    ({ applicantId, state }) =>
      applicantId === userIdOf(ctx.actor) && PARTICIPANT_STATES.includes(state),
  );
  if (own.length === 0) return [];
  const activityIds = own.map(({ activityId }) => activityId);
  const plans = await findPlans(ctx, await findActivities(ctx, activityIds));
  return own.flatMap((holder) => {
    const plan = plans.find(({ activity }) => activity.id === holder.activityId);
    return plan && !plan.activity.progress.isCancelled ? { ...holder, plan } : [];
  });
}

export async function findTickets(ctx: Context, ids: readonly string[]): Promise<Ticket[]> {
  const own = await findOwn(ctx, ids);
  const checkInsOf = await findCheckIns(
    ctx,
    own.map(({ id }) => id),
  );
  return own.map(({ id, name, plan }) => {
    const text = textOf(ctx, id);
    const cameAt = new Map(checkInsOf.get(id)?.map((each) => [each.occasionId, each.checkedInAt]));
    return {
      id,
      text,
      holderName: name,
      picture: qrPictureOf(text, 1),
      takesCode: occasionsTakingCodes(plan, ctx.clock.now()).length > 0,
      requiredCount: plan.requiredCount,
      occasions: plan.occasions.map((occasion) => ({
        ...occasion,
        checkedInAt: cameAt.get(occasion.occasionId) ?? null,
      })),
    };
  });
}

/**
 * For a mail to its holder about their enrollment, or about a meeting. There is none when no door
 * lies ahead, as in a course held online.
 */
export async function findMailedTicket(
  ctx: Context,
  subjectId: string,
): Promise<{ picture: string; path: string } | undefined> {
  const isMeeting = kindOfId(subjectId) === 'Meeting';
  const [own] = await findOwn(ctx, isMeeting ? await findOwnIdsAt(ctx, subjectId) : [subjectId]);
  const hasDoor = own?.plan.occasions.some(
    ({ occasionId, isOnSite, endsAt }) =>
      isOnSite && (isMeeting ? occasionId === subjectId : endsAt > ctx.clock.now()),
  );
  if (!own || !hasDoor) return undefined;
  return {
    picture: qrPictureOf(textOf(ctx, own.id), MAIL_MODULE_PIXELS),
    path: `/myActivities/${own.activityId}/ticket`,
  };
}
