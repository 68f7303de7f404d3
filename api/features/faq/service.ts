import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { faqEndpoints, FaqQuestion, FaqTopic } from '#domain/faq/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found, foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { enforceManagesContent, nextVersion } from '../site/editing.ts';
import {
  deleteFaqRow,
  findQuestions,
  findTopics,
  lockFaq,
  upsertQuestion,
  upsertTopic,
} from './queries.ts';

function versionAmong(
  items: { id: string; version: number }[],
  input: { id?: string; expectedVersion?: number },
  max: number,
): number {
  if (!input.id && items.length >= max)
    throw new Refusal(problem('TOO_MANY', null, { value: max }));
  return nextVersion(
    input,
    items.find(({ id }) => id === input.id),
  );
}

export async function saveTopic(
  ctx: Context,
  input: InputOf<typeof faqEndpoints.saveTopic>,
): Promise<FaqTopic> {
  enforceManagesContent(ctx);
  await lockFaq(ctx);
  const { id = newId('FaqTopic'), name, order } = input;
  const version = versionAmong(await findTopics(ctx), input, LIMITS.faq.topics);
  await upsertTopic(ctx, { id, version, name, order });
  await recordChange(ctx, { type: 'faq.saved', entityId: id });
  return foundOne(await findTopics(ctx, [id]));
}

export async function saveQuestion(
  ctx: Context,
  input: InputOf<typeof faqEndpoints.saveQuestion>,
): Promise<FaqQuestion> {
  enforceManagesContent(ctx);
  await lockFaq(ctx);
  const { id = newId('FaqQuestion'), topicId, question, answer, order } = input;
  foundOne(await findTopics(ctx, [topicId]), 'topicId');
  const version = versionAmong(await findQuestions(ctx), input, LIMITS.faq.questions);
  const saved = { id, version, topicId, question, answer, order };
  await upsertQuestion(ctx, saved);
  await recordChange(ctx, { type: 'faq.saved', entityId: id });
  return saved;
}

export async function deleteFromFaq(
  ctx: Context,
  table: 'faqTopics' | 'faqQuestions',
  id: string,
): Promise<void> {
  enforceManagesContent(ctx);
  await lockFaq(ctx);
  found(await deleteFaqRow(ctx, table, id));
  await recordChange(ctx, { type: 'faq.deleted', entityId: id });
}
