/** Recorded with each acceptance. Raise it whenever the wording of the terms changes. */
export const TERMS_VERSION = 1;
