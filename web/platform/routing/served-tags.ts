import type { DataRouter } from 'react-router';

const SERVED_TAGS =
  'link[rel=canonical], meta[property^="og:"], meta[name^="twitter:"], meta[name=robots]';

/** The server's tags describe the first page, and a browser's Share button would go on using them. */
export function dropServedTagsOnLeaving(router: DataRouter): void {
  const firstPath = router.state.location.pathname;
  const stop = router.subscribe(({ location }) => {
    if (location.pathname === firstPath) return;
    for (const tag of document.head.querySelectorAll(SERVED_TAGS)) tag.remove();
    stop();
  });
}
