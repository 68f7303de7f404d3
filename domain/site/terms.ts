/** The version of the starting text. Each edit of the terms page makes the next. */
export const FIRST_TERMS_VERSION = 1;
