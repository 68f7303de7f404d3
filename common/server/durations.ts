/** The bounds, in seconds, of every histogram of durations, so that the layers can be compared. */
export const DURATION_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
