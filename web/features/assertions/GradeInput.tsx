import { InputAdornment, MenuItem, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import type { SdgGrade } from '#domain/assertions/grades.ts';
import { inGoalOrder, type Sdg, SDG_LEVELS } from '#domain/sdgs/vocabulary.ts';
import { useField } from '#web/ui/form/useField.ts';
import { useLabels } from '#web/ui/options.ts';
import { SdgTile } from '#web/ui/SdgTiles.tsx';

/** A goal's name is too long for the one line of a floating label on a phone. */
const LABEL_ABOVE = {
  shrink: true,
  sx: {
    position: 'static',
    transform: 'none',
    maxWidth: 'none',
    whiteSpace: 'normal',
    fontSize: 14,
    mb: 0.5,
  },
};

function GradeInput({ name, sdg }: { name: string; sdg: Sdg }): ReactNode {
  const { label } = useLabels();
  const { value, setValue, shown, inputRef } = useField<number | null>({
    name,
    label: label('sdg', sdg),
    required: true,
  });
  return (
    <TextField
      {...shown}
      select
      slotProps={{
        inputLabel: LABEL_ABOVE,
        input: {
          notched: false,
          startAdornment: (
            <InputAdornment position="start">
              <SdgTile sdg={sdg} size={32} />
            </InputAdornment>
          ),
        },
      }}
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
