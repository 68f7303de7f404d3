/** The logo for readers that know no WebP or SVG, such as Outlook, or that must be told its size. */
export const LOGO_PICTURE = { path: '/logo.png', width: 320, height: 120 } as const;

/** The funder's emblem, likewise. */
export const FUNDER_PICTURE = { path: '/funder.png', width: 480, height: 120 } as const;
