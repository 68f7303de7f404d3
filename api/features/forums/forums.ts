import { recordChange } from '#api/platform/changes/record.ts';
import type { ChangeHandler, Context } from '#api/platform/context.ts';
import { communityPolicy } from '#domain/communities/policy.ts';
import type { forumEndpoints } from '#domain/forums/contract.ts';
import { forumPolicy } from '#domain/forums/policy.ts';
import type { Forum } from '#domain/forums/schemas.ts';
import { GENERAL_FORUM_NAME } from '#domain/forums/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal } from '#domain/platform/errors.ts';
import type { Versioned } from '#domain/platform/fields.ts';
import { newId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { getCommunityLocked } from '../communities/queries/read.ts';
import {
  changeForum,
  countForums,
  findForums,
  type ForumRecord,
  insertForum,
  lockForum,
} from './queries/forums.ts';

async function getForumLocked(ctx: Context, id: string): Promise<ForumRecord> {
  await lockForum(ctx, id);
  return foundOne(await findForums(ctx, [id]));
}

export async function addGeneralForum(ctx: Context, communityId: string): Promise<string> {
  const id = newId('Forum');
  await insertForum(ctx, {
    id,
    communityId,
    name: GENERAL_FORUM_NAME,
    isGeneral: true,
    createdAt: ctx.clock.now(),
  });
  return id;
}

export const startWithGeneralForum: ChangeHandler = async (ctx, { type, entityId }) => {
  if (type === 'community.created') await addGeneralForum(ctx, entityId);
};

export async function createForum(
  ctx: Context,
  fields: InputOf<typeof forumEndpoints.create>,
): Promise<Forum> {
  const community = await getCommunityLocked(ctx, fields.communityId);
  communityPolicy.enforce(ctx.actor, 'manage', community);
  if (community.status !== 'Approved') throw new Refusal('WRONG_STATE');
  if ((await countForums(ctx, community.id)) >= LIMITS.forums) {
    throw new Refusal(problem('TOO_MANY_FORUMS', null, { value: LIMITS.forums }));
  }

  const id = newId('Forum');
  await insertForum(ctx, { ...fields, id, createdAt: ctx.clock.now() });
  await recordChange(ctx, { type: 'forum.created', entityId: id });
  return foundOne(await findForums(ctx, [id]));
}

export async function updateForum(
  ctx: Context,
  { id, expectedVersion, ...changes }: InputOf<typeof forumEndpoints.update>,
): Promise<Forum> {
  forumPolicy.enforce(ctx.actor, 'edit', await getForumLocked(ctx, id), expectedVersion);
  await changeForum(ctx, id, changes);
  await recordChange(ctx, { type: 'forum.updated', entityId: id });
  return foundOne(await findForums(ctx, [id]));
}

export async function deleteForum(ctx: Context, { id, expectedVersion }: Versioned): Promise<void> {
  forumPolicy.enforce(ctx.actor, 'delete', await getForumLocked(ctx, id), expectedVersion);
  await changeForum(ctx, id, { deletedAt: ctx.clock.now() });
  await recordChange(ctx, { type: 'forum.deleted', entityId: id });
}
