/** Thrown by a job that no retry can help. An Admin sees it among the failures. */
export class FinalFailure extends Error {}

/** Thrown by a job that may not run yet. It keeps its place, and spends none of its retries. */
export class NotYet extends Error {}
