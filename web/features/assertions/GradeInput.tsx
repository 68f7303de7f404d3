import { MenuItem, Stack, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { type Sdg, SDG_LEVELS } from '#domain/sdgs/vocabulary.ts';
import { useField } from '#web/ui/form/useField.ts';
import { useLabels } from '#web/ui/options.ts';
import { SdgTile } from '#web/ui/SdgTiles.tsx';

export function GradeInput({ name, sdg }: { name: string; sdg: Sdg }): ReactNode {
  const { label } = useLabels();
  const { value, setValue, shown, inputRef } = useField<number | null>({
    name,
    label: label('sdg', sdg),
    required: true,
  });
  return (
    <Stack direction="row" spacing={1.5}>
      <SdgTile sdg={sdg} size={56} />
      <TextField
        {...shown}
        select
        inputRef={inputRef}
        value={value ?? ''}
        onChange={({ target }) => setValue(Number(target.value))}
      >
        {SDG_LEVELS.map((level, index) => (
          <MenuItem
            key={level}
            value={index + 1}
          >{`${index + 1}/5 ${label('level', level)}`}</MenuItem>
        ))}
      </TextField>
    </Stack>
  );
}
