import type { FieldValues } from 'react-hook-form';
import type { GraphQLTaggedNode } from 'relay-runtime';
import type { Command } from './command.ts';
import type { SchemaSource } from './rules.ts';
import type { CommandOptions } from './useCommand.ts';
import type { Resumed } from './useDraft.ts';

type InputOf<Of extends Command> = Of['variables']['input'];

export interface CommandFormOptions<Of extends Command> extends CommandOptions<Of> {
  mutation: GraphQLTaggedNode;
  /**
   * The domain's schema of the input, which the API will apply again. A public page gives a function
   * that imports it, to keep zod out of its first load.
   */
  schema: SchemaSource;
  /** What the user edits: blank, or as it is saved now. */
  values: { [Name in keyof InputOf<Of>]?: unknown };
  /** The rest of the input. With the item's current `expectedVersion`, the form recovers from conflicts. */
  fixed?: Partial<InputOf<Of>>;
  /** For a form that holds values which its command does not take. */
  toInput?: (typed: FieldValues) => object;
  /** With `toInput`: the form's name for a path in the input that was sent. */
  toField?: (path: string, input: InputOf<Of>) => string;
  /** Shown as a toast when the server refuses, beside the reason on the form. */
  failure?: string;
  /** Values that only the form checks, such as a repeated password. */
  unsent?: string[];
  /** A name under which what is typed survives a reload, until it is sent or discarded. */
  keptAs?: string;
  resumed?: Resumed;
  /** Neither keeps what is typed nor warns of losing it. The default for a form with a password. */
  isFleeting?: boolean;
}
