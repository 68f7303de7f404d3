// A prerendered page runs this before it is painted. The build makes a small script of it alone.
import LanguageDetector from 'i18next-browser-languagedetector';
import { PRERENDERED } from '#common/first-load.ts';
import { firstUiLanguage } from '#domain/platform/languages.ts';
import { DETECTION } from '#web/platform/i18n/detect.ts';
import { BANNER_ID, isBannerDue } from '../features/shell/banner-rule.ts';
import { applyScheme } from '../platform/colour-scheme.ts';
import { isServedDataUsable } from '../platform/session/served-data.ts';

// i18next has not loaded yet, so the detector is given our own way to choose among what it finds.
const chooser = { languageUtils: { getBestMatchFromCodes: firstUiLanguage } };
const language = firstUiLanguage([new LanguageDetector(chooser, DETECTION).detect()].flat());
document.documentElement.lang = language;
applyScheme();

/** The server drew the page for a new visitor in the language that it guessed. */
const notTheirs = [
  isServedDataUsable() ? `[${PRERENDERED}]:not([${PRERENDERED}=${language}])` : `[${PRERENDERED}]`,
  ...(isBannerDue() ? [] : [`#${BANNER_ID}`]),
];
const style = document.createElement('style');
style.textContent = `${notTheirs.join()} { display: none !important }`;
document.head.append(style);
