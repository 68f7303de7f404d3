import type { Problem } from '#domain/platform/errors.ts';

/** Work on a file, done in a worker process. It has no database, and its values are plain data. */
export interface Task<Inputs extends unknown[], Result> {
  name: string;
  /** Its time limit, if not the usual one. */
  seconds?: number;
  /** For work whose inputs alone decide its result, and that many ask for again. */
  isRemembered?: boolean;
  /** An `import()`, so that only a worker that needs a library loads it. */
  load(): Promise<(...inputs: Inputs) => Result | Promise<Result>>;
}

export function task<Inputs extends unknown[], Result>(
  definition: Task<Inputs, Result>,
): Task<Inputs, Result> {
  return definition;
}

/** A refusal crosses between processes as its problems. */
export type Outcome = { result: unknown } | { problems: readonly Problem[] };
