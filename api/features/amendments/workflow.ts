import type { Change } from '#api/platform/changes/change.ts';
import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Actor } from '#domain/access/actor.ts';
import { changesBetween, valuesAfter } from '#domain/amendments/changes.ts';
import type { NotificationType } from '#domain/notifications/vocabulary.ts';
import { found, type Problem, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { insertAmendment, settleAmendments, type StoredAmendment } from './queries.ts';

interface Amendable {
  id: string;
  storedAmendment: StoredAmendment | null;
}

type AmendmentAction = 'amend' | 'reviewAmendment' | 'withdrawAmendment';
type ItemIds<Item> = (ctx: Context, item: Item) => Promise<string[]>;

/** What differs between the kinds of item that can be amended. */
interface AmendmentRules<Item, Fields> {
  kind: 'activity' | 'badge';
  policy: { enforce(actor: Actor, action: AmendmentAction, item: Item, version: number): void };
  get: (ctx: Context, id: string) => Promise<Item>;
  getLocked: (ctx: Context, id: string) => Promise<Item>;
  /** What would be wrong with the amended item. Asked again at approval, since things move on. */
  problems: (item: Item, fields: Fields) => Problem[];
  /** What is wrong with the files and other items that the proposer names. */
  referenceProblems: (ctx: Context, item: Item, fields: Fields) => Promise<Problem[]>;
  /** Must raise the version, so that an approver's decision is on the amendment that they saw. */
  setReviewPending: (ctx: Context, id: string, isPending: boolean) => Promise<void>;
  /** Writes the approved fields and ends the review. */
  apply: (ctx: Context, item: Item, fields: Fields) => Promise<void>;
  findApproverIds: ItemIds<Item>;
  findOrganiserIds: ItemIds<Item>;
  /** Told of an approval, beside the organisers. */
  findAffectedIds?: ItemIds<Item>;
  approvedNotice: NotificationType;
}

type Command<Input, Item> = (ctx: Context, input: Versioned & Input) => Promise<Item>;

export interface AmendmentWorkflow<Item, Fields> {
  propose: Command<Fields, Item>;
  approve: Command<object, Item>;
  reject: Command<{ reason: string }, Item>;
  withdraw: Command<object, Item>;
}

/** The commands by which an approved item is changed: it stays as it is until an approver agrees. */
export function amendmentWorkflow<Item extends Amendable, Fields extends object>(
  rules: AmendmentRules<Item, Fields>,
): AmendmentWorkflow<Item, Fields> {
  const { kind } = rules;

  async function lockFor(ctx: Context, action: AmendmentAction, input: Versioned): Promise<Item> {
    const item = await rules.getLocked(ctx, input.id);
    rules.policy.enforce(ctx.actor, action, item, input.expectedVersion);
    return item;
  }

  async function conclude(ctx: Context, change: Change): Promise<Item> {
    await recordChange(ctx, change);
    return rules.get(ctx, change.entityId);
  }

  return {
    async propose(ctx, { id, expectedVersion, ...given }) {
      const item = await lockFor(ctx, 'amend', { id, expectedVersion });
      const changes = changesBetween(item, given);
      if (changes.length === 0) throw new Refusal('NOTHING_CHANGED');
      const fields = valuesAfter(changes) as Fields;
      refuseIfAny([
        ...rules.problems(item, fields),
        ...(await rules.referenceProblems(ctx, item, fields)),
      ]);

      await insertAmendment(ctx, id, changes);
      await rules.setReviewPending(ctx, id, true);
      // Read again, so that the proposer is known and is not asked to approve.
      const userIds = await rules.findApproverIds(ctx, await rules.get(ctx, id));
      const notify = { type: 'AmendmentSubmitted', userIds } as const;
      return conclude(ctx, { type: `${kind}.amendmentProposed`, entityId: id, notify });
    },

    async approve(ctx, input) {
      const item = await lockFor(ctx, 'reviewAmendment', input);
      const fields = valuesAfter(found(item.storedAmendment).changes) as Fields;
      refuseIfAny(rules.problems(item, fields));

      await settleAmendments(ctx, [item.id], 'approve');
      await rules.apply(ctx, item, fields);
      const userIds = [
        ...(await rules.findOrganiserIds(ctx, item)),
        ...((await rules.findAffectedIds?.(ctx, item)) ?? []),
      ];
      const notify = { type: rules.approvedNotice, userIds };
      return conclude(ctx, { type: `${kind}.amended`, entityId: item.id, notify });
    },

    async reject(ctx, input) {
      const item = await lockFor(ctx, 'reviewAmendment', input);
      await settleAmendments(ctx, [item.id], 'reject', input.reason);
      await rules.setReviewPending(ctx, item.id, false);
      const userIds = [
        found(item.storedAmendment).proposerId,
        ...(await rules.findOrganiserIds(ctx, item)),
      ];
      const notify = { type: 'AmendmentRejected', userIds } as const;
      return conclude(ctx, { type: `${kind}.amendmentRejected`, entityId: item.id, notify });
    },

    async withdraw(ctx, input) {
      const { id } = await lockFor(ctx, 'withdrawAmendment', input);
      await settleAmendments(ctx, [id], 'withdraw');
      await rules.setReviewPending(ctx, id, false);
      return conclude(ctx, { type: `${kind}.amendmentWithdrawn`, entityId: id });
    },
  };
}
