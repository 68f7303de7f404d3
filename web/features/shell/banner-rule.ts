import { DAY } from '#domain/platform/time.ts';
import { localStore } from '#web/platform/storage.ts';

const SHOWN_AT = 'bannerShownAt';

export const BANNER_ID = 'banner';

export function isBannerDue(): boolean {
  return Date.now() - (Number(localStore.getItem(SHOWN_AT)) || 0) > DAY;
}

/** Tells whether the banner is due, and if so, counts it as shown. */
export function claimBanner(): boolean {
  const isDue = isBannerDue();
  if (isDue) localStore.setItem(SHOWN_AT, String(Date.now()));
  return isDue;
}
