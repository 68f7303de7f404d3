import { ERRORS } from '#domain/platform/errors.ts';

// The client has its own wording, so every page is spared the table's.

export const ERROR_CODES: readonly string[] = Object.keys(ERRORS);

export const FAULT_CODES: readonly string[] = Object.entries(ERRORS).flatMap(([code, [status]]) =>
  status >= 500 ? [code] : [],
);
