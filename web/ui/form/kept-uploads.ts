import { LIMITS } from '#domain/platform/limits.ts';
import { signedInId } from '#web/platform/session/tokens.ts';
import { findUnsent, keepUnsent } from '#web/platform/session/unsent.ts';
import type { Pictures } from '../TextNodes.tsx';

/** The private pictures uploaded lately, whose addresses no saved item gives yet. */
export function keptUploads(): Pictures {
  return (findUnsent(signedInId(), 'uploads') ?? []) as Pictures;
}

export function keepUpload({ fileId, url }: Pictures[number]): void {
  const images = [{ fileId, url }, ...keptUploads()].slice(0, LIMITS.imagesInText);
  keepUnsent(signedInId(), 'uploads', images);
}
