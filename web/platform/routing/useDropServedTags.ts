import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';

const SERVED_TAGS =
  'link[rel=canonical], meta[property^="og:"], meta[name^="twitter:"], meta[name=robots], script[type="application/ld+json"]';

/** The server's tags describe the first page, and a browser's Share button would go on using them. */
export function useDropServedTags(): void {
  const { pathname } = useLocation();
  const firstPath = useRef(pathname);
  useEffect(() => {
    if (pathname === firstPath.current) return;
    for (const tag of document.head.querySelectorAll(SERVED_TAGS)) tag.remove();
  }, [pathname]);
}
