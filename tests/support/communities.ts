import { insertCommunity } from '#api/features/communities/queries/write.ts';
import { newId } from '#domain/platform/ids.ts';

export async function addCommunity({ ctx, clock }, overrides = {}) {
  const community = {
    id: newId('Community'),
    name: 'Test community',
    status: 'Approved',
    createdAt: clock.now(),
    ...overrides,
  };
  await insertCommunity(ctx, community);
  return community;
}
