// A prerendered page runs this before it is painted. The build makes a small script of it alone.
import { HELD_BACK, PRERENDERED } from '#domain/platform/first-load.ts';
import { BANNER_ID, isBannerDue } from '../features/shell/banner-rule.ts';
import { detectLanguage } from '../platform/i18n/detect.ts';
import { isServedDataUsable } from '../platform/session/served-data.ts';

/** A picture may be slow, and a tab in the background is never painted. */
const LONGEST_WAIT_MS = 1_000;

function hide(selector: string): void {
  const style = document.createElement('style');
  style.textContent = `${selector} { display: none !important }`;
  document.head.append(style);
}

function startClient(): void {
  const held = document.getElementById(HELD_BACK) as HTMLTemplateElement | null;
  held?.replaceWith(document.importNode(held.content, true));
}

const language = detectLanguage();
document.documentElement.lang = language;

if (isServedDataUsable() && language === document.currentScript?.dataset.language) {
  if (!isBannerDue()) hide(`#${PRERENDERED} #${BANNER_ID}`);
  // Until then, the page itself, its font and its picture have the network to themselves.
  void Promise.all([
    new Promise((resolve) => new PerformanceObserver(resolve).observe({ type: 'paint' })),
    new Promise((resolve) => addEventListener('load', resolve)),
  ]).then(startClient);
  setTimeout(startClient, LONGEST_WAIT_MS);
} else {
  hide(`#${PRERENDERED}`);
  startClient();
}
