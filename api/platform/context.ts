import type { Logger } from 'pino';
import type { Actor } from '#domain/access/actor.ts';
import type { Clock } from '#domain/platform/time.ts';
import type { Change } from './changes/change.ts';
import type { ApiConfig } from './config.ts';
import type { Database } from './db/database.ts';
import type { Mailer } from './mail/mailer.ts';
import type { Vault } from './secrets/vault.ts';
import type { FileStore } from './storage/file-store.ts';
import type { Signer } from './tokens/signer.ts';
import type { Workers } from './workers/pool.ts';

/** Everything that a service may use, and who it is acting for. */
export interface Context extends Pick<Database, 'db' | 'transaction' | 'takeTurn'> {
  actor: Actor;
  clock: Clock;
  config: ApiConfig;
  log: Logger;
  files: FileStore;
  mailer: Mailer;
  signer: Signer;
  vault: Vault;
  workers: Workers;
  /** Queues a job for each entry. Inside a transaction, they exist only if it commits. */
  enqueue: <Data extends object>(job: Job<Data>, entries: readonly Data[]) => Promise<void>;
  changeHandlers: readonly ChangesHandler[];
  audiences: readonly Audience[];
}

/** Reacts to a change inside its transaction. */
export type ChangeHandler = (ctx: Context, change: Change) => Promise<void>;

/** Reacts to changes that were made together, with a few statements however many they are. */
export type ChangesHandler = (ctx: Context, changes: readonly Change[]) => Promise<void>;

/** The people who are also told of another feature's change, as applicants are of a cancellation. */
export type Audience = (ctx: Context, change: Change) => Promise<string[]>;

/** Durable work that is retried until it succeeds, so `run` must be safe to repeat. */
export interface Job<Data extends object> {
  /** Stored with queued jobs: never rename one. */
  name: string;
  /** Among jobs of one kind, a higher number goes first. The default is 0. */
  priorityOf?(data: Data): number;
  run(ctx: Context, data: Data): Promise<void>;
}
