import LanguageDetector from 'i18next-browser-languagedetector';
import { HELD_BACK, PRERENDERED } from '#common/first-load.ts';
// A prerendered page runs this before it is painted. The build makes a small script of it alone.
import { firstUiLanguage } from '#domain/platform/languages.ts';
import { DETECTION } from '#web/platform/i18n/detect.ts';
import { BANNER_ID, isBannerDue } from '../features/shell/banner-rule.ts';
import { applyScheme } from '../platform/colour-scheme.ts';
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

// i18next has not loaded yet, so the detector is given our own way to choose among what it finds.
const chooser = { languageUtils: { getBestMatchFromCodes: firstUiLanguage } };
const language = firstUiLanguage([new LanguageDetector(chooser, DETECTION).detect()].flat());
document.documentElement.lang = language;
applyScheme();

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
