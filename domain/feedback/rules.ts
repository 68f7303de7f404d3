export const RATINGS = [1, 2, 3, 4, 5] as const;

export const FEEDBACK = {
  /** A summary begins with at least this many answers, and grows by at least as many. */
  fewestShown: 5,
  /** After the activity's end. */
  daysToAnswer: 30,
  /** Nobody is asked about what ended longer ago, as most has when a campus is upgraded. */
  daysToAsk: 7,
  commentsInPage: 50,
} as const;
