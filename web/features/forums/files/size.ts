import { MEGABYTE } from '#domain/platform/limits.ts';

/** In the reader's language, and never as nothing. */
export function formatSize(bytes: number, language: string): string {
  const [value, unit] =
    bytes < MEGABYTE ? [Math.ceil(bytes / 1024), 'kB'] : [bytes / MEGABYTE, 'MB'];
  return `${value.toLocaleString(language, { maximumFractionDigits: 1 })} ${unit}`;
}
