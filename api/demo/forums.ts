import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import type { Post } from '#domain/forums/schemas.ts';
import { addGeneralForum, createForum } from '../features/forums/forums.ts';
import { pinPost } from '../features/forums/moderation.ts';
import { likeMessage } from '../features/forums/reading.ts';
import { createComment, createPost } from '../features/forums/writing.ts';
import type { DemoCommunity } from './communities.ts';
import { THREADS } from './content/threads.ts';
import { nth, quietly, type Stage } from './stage.ts';

/** The others get only their welcome, which keeps the first start short. */
const LIVELY_COMMUNITIES = 4;

async function addThreads(
  stage: Stage,
  { id, theme, owner, students }: DemoCommunity,
  isLively: boolean,
): Promise<Post[]> {
  const forumIds = [await addGeneralForum(stage.as(owner, -400), id)];
  if (isLively) {
    const projects = {
      communityId: id,
      name: 'Projects',
      description: 'Find partners and share what you are building.',
    };
    forumIds.push((await createForum(stage.as(owner, -60), projects)).id);
  }

  const posts: Post[] = [];
  for (const [index, [title, text, answers]] of THREADS.slice(
    0,
    isLively ? undefined : 1,
  ).entries()) {
    const day = -30 + index * 12;
    const post = await createPost(stage.as(index === 0 ? owner : nth(students, index), day), {
      forumId: nth(forumIds, index === 2 ? 1 : 0),
      title,
      description: text.replace('TOPIC', theme[2]),
    });
    if (index === 0) await pinPost(stage.as(owner, day), { id: post.id, isPinned: true });
    for (const [turn, answer] of (isLively ? answers : []).entries()) {
      const ctx = stage.as(nth(students, index + turn + 1), day + turn + 1);
      await createComment(ctx, { postId: post.id, text: answer });
      await likeMessage(ctx, { id: post.id, isLiked: true });
    }
    posts.push(post);
  }
  return posts;
}

export async function seedForums(stage: Stage, communities: DemoCommunity[]): Promise<Post[]> {
  const quiet = quietly(stage);
  const posts: Post[] = [];
  for (const [index, community] of communities.entries()) {
    if (community.id === GLOBAL_COMMUNITY_ID) continue;
    posts.push(
      ...(await addThreads(index === 0 ? stage : quiet, community, index < LIVELY_COMMUNITIES)),
    );
  }
  return posts;
}
