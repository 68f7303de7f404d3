import { type ComponentType, createContext } from 'react';

export interface SelectableItem {
  id: string;
  version: number;
  /** Names the row in the report of a bulk command. */
  label: string;
  /** Whether a command's warning should count it apart, as one who is enrolled is for a rejection. */
  needsCare?: boolean;
}

export interface RowResult {
  readonly itemId: string;
  readonly error?: { readonly code: string; readonly params: unknown } | null;
}

export interface RowSelection {
  selected: readonly SelectableItem[];
  /** Handed down, so that a plain list of rows need not load it. */
  Checkbox: ComponentType<{ id: string; label: string }>;
  toggle: (id: string) => void;
  /** Once the first batch of `sent` is answered, sends the others and reports on them all. */
  finish: (
    sent: readonly SelectableItem[],
    firstResults: readonly RowResult[],
    send: (batch: readonly SelectableItem[]) => Promise<readonly RowResult[]>,
  ) => Promise<void>;
}

export const Selection = createContext<RowSelection | null>(null);
