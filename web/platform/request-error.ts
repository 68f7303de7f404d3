import { type ErrorCode, type ErrorParams, ERRORS, type Problem } from '#domain/platform/errors.ts';

/** A request that failed as a whole. UNAVAILABLE also stands for a network failure. */
export class RequestError extends Error {
  readonly problem: Problem;

  constructor(code: ErrorCode, params: ErrorParams = {}, detail: string = code) {
    super(detail);
    this.problem = { code, field: null, params };
  }

  /** Whether trying again could help. */
  get isFault(): boolean {
    return ERRORS[this.problem.code][0] >= 500;
  }
}

export function problemOf(error: unknown): Problem {
  return (error instanceof RequestError ? error : new RequestError('INTERNAL')).problem;
}
