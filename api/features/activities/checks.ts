import type { Context } from '#api/platform/context.ts';
import type { activityEndpoints } from '#domain/activities/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { type Problem, problem } from '#domain/platform/errors.ts';
import { attachmentProblems } from '../files/queries.ts';
import { findInstitutions } from '../institutions/queries.ts';
import type { ActivityRecord } from './queries/read.ts';

type Fields = Partial<InputOf<typeof activityEndpoints.create>>;

export async function institutionProblems(
  ctx: Context,
  ids: readonly string[] = [],
  field = 'institutionIds',
): Promise<Problem[]> {
  const isComplete = (await findInstitutions(ctx, ids)).length === ids.length;
  return isComplete ? [] : [problem('NOT_FOUND', field)];
}

/** The images must be the caller's own uploads, or those that `source` already has. */
export async function imageProblems(
  ctx: Context,
  fields: Fields,
  source?: ActivityRecord,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const field of ['thumbnailImageId', 'additionalImageId'] as const) {
    problems.push(
      ...(await attachmentProblems(ctx, {
        field,
        fileId: fields[field],
        currentId: source?.[field],
        purpose: 'Image',
      })),
    );
  }
  return problems;
}
