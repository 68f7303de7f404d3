import type { Context } from '#api/platform/context.ts';
import { embeddedImageIds } from '#domain/files/embedded.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { findUsableImageIds } from './queries.ts';

/**
 * The images of a text, whose readers will be given their addresses. A private one must be the
 * writer's own or already part of the item, or quoting its id would be enough to see it.
 */
export async function checkedImageIds(
  ctx: Context,
  {
    field,
    text,
    currentIds = [],
  }: { field: string; text: string | null; currentIds?: readonly string[] },
): Promise<string[]> {
  const ids = embeddedImageIds(text ?? '');
  if (ids.length > LIMITS.imagesInText) {
    throw new Refusal(problem('TOO_MANY_IMAGES', field, { value: LIMITS.imagesInText }));
  }
  const added = ids.filter((id) => !currentIds.includes(id));
  if (added.length > 0 && (await findUsableImageIds(ctx, added)).length < added.length) {
    throw new Refusal(problem('IMAGE_NOT_YOURS', field));
  }
  return ids;
}
