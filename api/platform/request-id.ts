import { AsyncLocalStorage } from 'node:async_hooks';

/** The id of the request or job that the running code serves, for log lines written far below it. */
export const requestIds = new AsyncLocalStorage<string>();
