import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import type { Community, communityEndpoints } from '#domain/communities/contract.ts';
import { submissionProblems } from '#domain/communities/lifecycle.ts';
import { communityPolicy } from '#domain/communities/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne, problem, Refusal, refuseIfAny } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { checkedImageIds } from '../files/embedding.ts';
import { attachmentProblems } from '../files/queries.ts';
import { findInstitutions } from '../institutions/queries.ts';
import { type CommunityRecord, getCommunity, getCommunityLocked } from './queries/read.ts';
import { changeCommunity, insertCommunity, makeOwner } from './queries/write.ts';
import { publishPictures, submitCommunity } from './review.ts';

type CreateInput = InputOf<typeof communityEndpoints.create>;

/** Checks every picture of a draft, and gives the ids of those in its texts. */
async function checkPictures(
  ctx: Context,
  draft: Partial<CreateInput>,
  current?: CommunityRecord,
): Promise<string[]> {
  refuseIfAny(
    await attachmentProblems(ctx, {
      field: 'thumbnailImageId',
      fileId: draft.thumbnailImageId,
      currentId: current?.thumbnailImageId,
      purpose: 'PrivateImage',
    }),
  );
  const ids: string[] = [];
  for (const field of ['description', 'partnerInstitutionsDetails'] as const) {
    ids.push(
      ...(await checkedImageIds(ctx, {
        field,
        text: draft[field] ?? null,
        currentIds: current?.imageIds,
      })),
    );
  }
  return [...new Set(ids)];
}

async function finishSaving(
  ctx: Context,
  id: string,
  submitForApproval = false,
): Promise<Community> {
  const community = await getCommunity(ctx, id);
  if (community.status === 'Approved') await publishPictures(ctx, community);
  return submitForApproval
    ? submitCommunity(ctx, { id, expectedVersion: community.version })
    : community;
}

export async function createCommunity(
  ctx: Context,
  { submitForApproval, ...fields }: CreateInput,
): Promise<Community> {
  sitePolicy.enforce(ctx.actor, 'createCommunities', { traits: [] });
  const { userId, institutionId } = signedInUser(ctx.actor);
  const providerId = institutionId ?? fields.providerId;
  if (!providerId) throw new Refusal(problem('REQUIRED', 'providerId'));
  foundOne(await findInstitutions(ctx, [providerId]), 'providerId');

  const id = newId('Community');
  const imageIds = await checkPictures(ctx, fields);
  await insertCommunity(ctx, {
    ...fields,
    id,
    imageIds,
    providerId,
    creatorId: userId,
    createdAt: ctx.clock.now(),
  });
  await makeOwner(ctx, id, userId);
  await recordChange(ctx, { type: 'community.created', entityId: id });
  return finishSaving(ctx, id, submitForApproval);
}

export async function updateCommunity(
  ctx: Context,
  { id, expectedVersion, submitForApproval, ...changes }: InputOf<typeof communityEndpoints.update>,
): Promise<Community> {
  const community = await getCommunityLocked(ctx, id);
  communityPolicy.enforce(ctx.actor, 'edit', community, expectedVersion);
  const draft = { ...community, ...changes };
  if (community.status === 'Approved') {
    refuseIfAny(
      submissionProblems(draft).filter(({ field }) => field !== null && field in changes),
    );
  }

  await changeCommunity(ctx, id, {
    ...changes,
    imageIds: await checkPictures(ctx, draft, community),
  });
  await recordChange(ctx, { type: 'community.updated', entityId: id });
  return finishSaving(ctx, id, submitForApproval);
}
