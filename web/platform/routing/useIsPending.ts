import { useEffect, useState } from 'react';
import { useNavigation } from 'react-router';

const SHOWN_AFTER_MS = 1_000;
const SHOWN_AT_LEAST_MS = 500;

/** Whether to show that a page is loading: not for a quick load, and never as a flicker. */
export function useIsPending(): boolean {
  const isLoading = useNavigation().state !== 'idle';
  const [shownAt, setShownAt] = useState<number | null>(null);

  useEffect(() => {
    if (isLoading === (shownAt !== null)) return undefined;
    const timer =
      shownAt === null
        ? setTimeout(() => setShownAt(Date.now()), SHOWN_AFTER_MS)
        : setTimeout(() => setShownAt(null), shownAt + SHOWN_AT_LEAST_MS - Date.now());
    return () => clearTimeout(timer);
  }, [isLoading, shownAt]);

  return shownAt !== null;
}
