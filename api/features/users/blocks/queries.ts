import type { Context } from '#api/platform/context.ts';
import { among } from '#api/platform/db/conditions.ts';
import { signedInUser } from '#domain/access/actor.ts';

/** Those of some people who have blocked a sender. */
export async function findBlockerIds(
  { db }: Context,
  senderId: string,
  userIds: readonly string[],
): Promise<string[]> {
  const rows = await db
    .selectFrom('blocks')
    .select('blockerId')
    .where('blockedId', '=', senderId)
    .where(among('blocker_id', userIds))
    .execute();
  return rows.map(({ blockerId }) => blockerId);
}

export async function setBlock(
  { db, actor }: Context,
  blockedId: string,
  isBlocked: boolean,
): Promise<void> {
  const pair = { blockerId: signedInUser(actor).userId, blockedId };
  if (isBlocked)
    await db
      .insertInto('blocks')
      .values(pair)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  else
    await db
      .deleteFrom('blocks')
      .where((where) => where.and(pair))
      .execute();
}
