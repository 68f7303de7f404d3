import type { PickerSource } from '../pickers/source.ts';
import type { Pictures } from '../TextNodes.tsx';

/** What the editor and the box of the source both take. */
export interface WritingProps {
  name: string;
  label: string;
  /** The ids of its label, and of its hint or problem. */
  labelId: string;
  helperId: string;
  required?: boolean;
  error: boolean;
  rows: number;
  value: string;
  onChange: (markdown: string) => void;
  inputRef: (input: { focus: () => void } | null) => void;
  /** Makes its uploads private. These are the pictures that the text already has. */
  privateImages?: Pictures;
  /** Whom `@` offers. */
  mentions?: PickerSource;
}
