/** Regions that `Intl` names although they are no country: groups, reserved codes and test values. */
const OTHER_REGIONS = new Set('AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ'.split(' '));

/** Whether it is a current ISO 3166-1 alpha-2 code, or XK, which is in general use for Kosovo. */
export function isCountry(code: string): boolean {
  if (!/^[A-Z]{2}$/.test(code) || OTHER_REGIONS.has(code)) return false;
  const name = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' }).of(code);
  // A withdrawn or informal code, such as UK, is replaced in a locale.
  return name !== undefined && new Intl.Locale(`und-${code}`).region === code;
}
