import { type ComponentType, createContext } from 'react';

export interface SelectableItem {
  id: string;
  version: number;
  /** Names the row in the report of a bulk command. */
  label: string;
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
  report: (results: readonly RowResult[], sent: readonly SelectableItem[]) => void;
}

export const Selection = createContext<RowSelection | null>(null);
