import type { Audience, ChangeHandler, ChangesHandler, Context, Job } from './context.ts';
import type { Route } from './http/route.ts';
import type { PersonalData } from './personal-data/hooks.ts';
import type { SecretColumn } from './secrets/queries.ts';

/** Periodic work. It looks at state rather than counting ticks, so a missed run loses nothing. */
export interface Sweep {
  name: string;
  everyMs: number;
  /** A run that may last long ends early once the server is stopping. */
  run(ctx: Context, stopping?: AbortSignal): Promise<void>;
}

/** What a feature adds to the API. */
export interface Feature {
  routes?: readonly Route[];
  jobs?: readonly Job<never>[];
  sweeps?: readonly Sweep[];
  onChange?: ChangeHandler;
  /** In place of `onChange`, for a feature that writes something for changes that come by thousands. */
  onChanges?: ChangesHandler;
  /** Asked before any `onChange` has run. */
  audience?: Audience;
  /** Needed by every feature that has a table which refers to a user. */
  personalData?: PersonalData;
  /** The columns that hold secrets, which a new master key must encrypt. */
  secrets?: readonly SecretColumn[];
  /** Runs at each start, after the migrations. Several processes may run it at once. */
  onStart?: (ctx: Context) => Promise<void>;
}
