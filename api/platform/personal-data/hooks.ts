import type { Updateable } from 'kysely';
import type { Blocker } from '#domain/privacy/contract.ts';
import type { Context } from '../context.ts';
import type { Tables } from '../db/tables.ts';
import type { ZipEntry } from '../storage/zip.ts';

export interface Person {
  id: string;
  email: string;
}

export interface Erasure extends Person {
  keepBadges: boolean;
}

type Column<Table extends keyof Tables> = keyof Tables[Table] & string;
type AnyColumn = { [Table in keyof Tables]: `${Table}.${Column<Table>}` }[keyof Tables];

interface HoldingIn<Table extends keyof Tables> {
  table: Table;
  /** The column that makes a row theirs. */
  by: Column<Table>;
  /** Where that column is null, a row is theirs if this one holds their address. */
  orByAddress?: Column<Table>;
  /** Columns that tell one person's rows apart, and order them. `id` by default. */
  key?: Column<Table>[];
  /** The columns that the download shows. Any other stays out, so a new secret cannot leak. */
  shows: Column<Table>[];
  /** Keeps a row out of the download while this column is null, as a draft is. */
  showsOnlyWith?: Column<Table>;
  /** Keeps every row out of the download, because that a row exists is someone else's secret. */
  isWithheld?: true;
  /** Shows a name beside an id: `{ activityId: 'activities.title' }` adds `activity`. */
  names?: { [Id in Column<Table>]?: AnyColumn };
  /** What erasure does to the rows that are left after every feature's `erase`. */
  onErasure: 'delete' | 'keep' | Updateable<Tables[Table]>;
}

/** A person's rows in one table. */
export type Holding = { [Table in keyof Tables]: HoldingIn<Table> }[keyof Tables];

/** How a feature's data about a person is downloaded and erased. */
export interface PersonalData {
  /** Names its JSON file in the download. */
  name: string;
  /** Each under the name that it has in that file. */
  holdings: Record<string, Holding>;
  /** Files that the download holds beside the JSON. */
  entries?: (ctx: Context, person: Person) => Promise<ZipEntry[]>;
  /** Locks the activities that erasure will change, which come before every lock but the person's. */
  lock?: (ctx: Context, userId: string) => Promise<void>;
  /** What they must hand over first. In a transaction, it locks whatever could change the answer. */
  blockers?: (ctx: Context, userId: string) => Promise<Blocker[]>;
  /** Whatever `onErasure` cannot say. It runs as the system, in the order of the features. */
  erase?: (ctx: Context, erasure: Erasure) => Promise<void>;
}
