import type { ErrorCode, ErrorParams, Problem } from '#domain/platform/errors.ts';
import { ERROR_CODES, FAULT_CODES } from './error-codes.precomputed.ts';

export function isErrorCode(code: unknown): code is ErrorCode {
  return ERROR_CODES.some((each) => each === code);
}

/** A request that failed as a whole. UNAVAILABLE also stands for a network failure. */
export class RequestError extends Error {
  readonly problem: Problem;

  constructor(code: ErrorCode, params: ErrorParams = {}, detail: string = code) {
    super(detail);
    this.problem = { code, field: null, params };
  }

  /** Whether trying again could help. */
  get isFault(): boolean {
    return FAULT_CODES.includes(this.problem.code);
  }
}

/** For an answer that is not ours, such as a proxy's page, or for none at all. */
export function unreadableAnswer(status?: number): RequestError {
  return new RequestError(status === 413 ? 'TOO_LARGE_FOR_PROXY' : 'UNAVAILABLE');
}

export function problemOf(error: unknown): Problem {
  return (error instanceof RequestError ? error : new RequestError('INTERNAL')).problem;
}
