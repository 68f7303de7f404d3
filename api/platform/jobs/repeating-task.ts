import { isStorageFull } from '../storage/room.ts';

export interface RepeatingTask {
  /** Runs it once more after any run in progress, and resolves when that has finished. */
  run: () => Promise<void>;
  /** Runs it now and then at an interval. */
  repeatEvery: (ms: number) => void;
  /** Resolves when the run in progress has finished. No other follows. */
  stop: () => Promise<void>;
}

/** Background work that never overlaps itself, and whose failures are reported and survived. */
export function repeatingTask(
  work: (stopping: AbortSignal) => Promise<void>,
  onError: (error: unknown) => void,
): RepeatingTask {
  const stopping = new AbortController();
  let latest = Promise.resolve();
  let isQueued = false;
  let timer: NodeJS.Timeout | undefined;

  // A full disk is logged once, where it is found, and not by every task at every run.
  const report = (error: unknown): void => {
    if (!isStorageFull(error)) onError(error);
  };

  const start = async (): Promise<void> => {
    isQueued = false;
    if (!stopping.signal.aborted) await work(stopping.signal).catch(report);
  };

  const run = (): Promise<void> => {
    if (!isQueued) latest = latest.then(start);
    isQueued = true;
    return latest;
  };

  return {
    run,
    repeatEvery(ms) {
      timer = setInterval(() => void run(), ms);
      void run();
    },
    stop() {
      stopping.abort();
      clearInterval(timer);
      return latest;
    },
  };
}
