import { RequestError } from '../request-error.ts';

/** How Chromium, Firefox, Safari and Vite each say that a page's code could not be fetched. */
const LAZY_LOAD_FAILURE =
  /dynamically imported module|importing a module script failed|unable to preload/i;

/** A page's code or query that the server no longer has, as happens after a deployment. */
function isOutdated(error: unknown): error is Error {
  if (error instanceof RequestError) return error.problem.code === 'CLIENT_OUTDATED';
  return error instanceof Error && LAZY_LOAD_FAILURE.test(error.message);
}

/** Reloads to get the current client, but once for each distinct failure, so that it cannot loop. */
export function reloadIfOutdated(error: unknown): void {
  if (!isOutdated(error)) return;
  const mark = `reloaded for ${error.message}`;
  if (sessionStorage.getItem(mark)) return;
  sessionStorage.setItem(mark, 'yes');
  location.reload();
}
