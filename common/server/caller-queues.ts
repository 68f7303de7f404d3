export type InTurn = <Result>(caller: string, work: () => Promise<Result>) => Promise<Result>;

/** Does each caller's work one piece at a time, so that nobody takes more than one share. */
export function callerQueues(longest: number, refuse: () => Error): InTurn {
  const queues = new Map<string, { length: number; last: Promise<unknown> }>();

  return async (caller, work) => {
    const queue = queues.get(caller) ?? { length: 0, last: Promise.resolve() };
    if (queue.length >= longest) throw refuse();
    queues.set(caller, queue);
    queue.length += 1;
    const result = queue.last.then(work);
    queue.last = Promise.allSettled([result]);
    try {
      return await result;
    } finally {
      queue.length -= 1;
      if (queue.length === 0) queues.delete(caller);
    }
  };
}
