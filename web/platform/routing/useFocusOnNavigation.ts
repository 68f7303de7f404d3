import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';

/** On a new page, keyboard and screen-reader users start at its content, not at the link that they left. */
export function useFocusOnNavigation(contentId: string): void {
  const { pathname } = useLocation();
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    if (!document.activeElement?.closest('[role=dialog]'))
      document.getElementById(contentId)?.focus({ preventScroll: true });
  }, [pathname, contentId]);
}
