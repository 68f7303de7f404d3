import type { ReactNode, Ref } from 'react';

interface FilePickerProps {
  /** Its `click` opens the browser's dialog. */
  ref: Ref<HTMLInputElement>;
  accept: string;
  multiple?: boolean;
  onPick: (files: [File, ...File[]]) => void;
}

export function FilePicker({ onPick, ...input }: FilePickerProps): ReactNode {
  return (
    <input
      {...input}
      hidden
      type="file"
      onChange={({ target }) => {
        const [first, ...others] = target.files ?? [];
        if (first) onPick([first, ...others]);
        // So that picking the same file again counts as a change.
        target.value = '';
      }}
    />
  );
}
