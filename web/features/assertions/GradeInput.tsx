import { MenuItem, Stack, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import type { SdgGrade } from '#domain/assertions/grades.ts';
import { inGoalOrder, type Sdg, SDG_LEVELS } from '#domain/sdgs/vocabulary.ts';
import { useField } from '#web/ui/form/useField.ts';
import { useLabels } from '#web/ui/options.ts';
import { SdgTile } from '#web/ui/SdgTiles.tsx';

function GradeInput({ name, sdg }: { name: string; sdg: Sdg }): ReactNode {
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

/** The first value of a form's `grades`. */
export function gradeValues(
  sdgs: readonly Sdg[],
  known?: readonly SdgGrade[] | null,
): { sdg: Sdg; grade: number | null }[] {
  return inGoalOrder(sdgs).map((sdg) => ({
    sdg,
    grade: known?.find((each) => each.sdg === sdg)?.grade ?? null,
  }));
}

export function GradeInputs({ sdgs }: { sdgs: readonly Sdg[] }): ReactNode {
  return inGoalOrder(sdgs).map((sdg, index) => (
    <GradeInput key={sdg} name={`grades.${index}.grade`} sdg={sdg} />
  ));
}
