import { RequestError } from '../request-error.ts';
import { sessionStore } from '../storage.ts';

/** How Chromium, Firefox, Safari and Vite each say that a page's code could not be fetched. */
const LAZY_LOAD_FAILURE =
  /dynamically imported module|importing a module script failed|unable to preload/i;

export function isLazyLoadFailure(error: unknown): error is Error {
  return error instanceof Error && LAZY_LOAD_FAILURE.test(error.message);
}

/** A page's code or query that the server no longer has, as happens after a deployment. */
function isOutdated(error: unknown): error is Error {
  if (error instanceof RequestError) return error.problem.code === 'CLIENT_OUTDATED';
  return isLazyLoadFailure(error);
}

/** Without a server, a reload would swap our error screen for the browser's. */
export async function reloadIfServerIsUp(beforeReload?: () => void): Promise<void> {
  const answer = await fetch('/healthz', { cache: 'no-store' }).catch(() => null);
  if (!answer?.ok) return;
  beforeReload?.();
  location.reload();
}

/** Reloads to get the current client, but once for each distinct failure, so that it cannot loop. */
export async function reloadIfOutdated(error: unknown): Promise<void> {
  if (!isOutdated(error)) return;
  const mark = `reloaded for ${error.message}`;
  // A mark that is only in memory would be gone after the reload.
  if (sessionStore instanceof Storage && !sessionStore.getItem(mark))
    await reloadIfServerIsUp(() => sessionStore.setItem(mark, 'yes'));
}
