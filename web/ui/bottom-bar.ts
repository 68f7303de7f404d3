/** Where there is no room for a column at the side. */
export const NARROW = '@media (width < 900px)';
export const BAR_HEIGHT = 64;

/** For an element with `data-bottom-bar`, for which the theme leaves room under the page. */
export const BOTTOM_BAR = {
  [NARROW]: {
    position: 'fixed',
    inset: 'auto 0 0',
    zIndex: 'appBar',
    height: BAR_HEIGHT,
    bgcolor: 'background.paper',
    borderTop: 1,
    borderColor: 'divider',
  },
} as const;
