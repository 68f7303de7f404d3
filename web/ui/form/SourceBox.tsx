import { OutlinedInput } from '@mui/material';
import type { ReactNode } from 'react';
import type { WritingProps } from '../editor/props.ts';

/** The Markdown itself, for those who prefer it and for when the editor cannot be fetched. */
export function SourceBox({
  name,
  labelId,
  helperId,
  required,
  error,
  rows,
  value,
  onChange,
  inputRef,
}: WritingProps): ReactNode {
  return (
    <OutlinedInput
      {...{ name, required, error, value, inputRef }}
      multiline
      minRows={rows}
      maxRows={24}
      onChange={({ target }) => onChange(target.value)}
      inputProps={{ 'aria-labelledby': labelId, 'aria-describedby': helperId }}
      sx={{ fontFamily: 'ui-monospace, monospace' }}
    />
  );
}
