import UpIcon from '@mui/icons-material/ArrowUpward';
import RemoveIcon from '@mui/icons-material/DeleteOutlined';
import { FormHelperText, IconButton, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext, useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { problemIn } from '#web/platform/commands/field-problems.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { Actions } from '../Page.tsx';

interface ListInputProps {
  name: string;
  label: string;
  /** Names a row for screen readers. The number is from 1. */
  rowLabel: (number: number) => string;
  max: number;
  /** Buttons that add rows. They are left out once the list is full. */
  adders: (add: (...rows: object[]) => void) => ReactNode;
  /** Keeps rows from being added, moved or removed. */
  isFixed?: boolean;
  /** A row's fields, whose names begin with its path. */
  children: (path: string) => ReactNode;
}

/** A list of objects, such as the questions of a form. */
export function ListInput({
  name,
  label,
  rowLabel,
  max,
  adders,
  isFixed,
  children,
}: ListInputProps): ReactNode {
  const { t } = useTranslation();
  const { fields, append, remove, swap } = useFieldArray({ name });
  const error = useFormContext().getFieldState(name, useFormState({ name })).error;
  const problem = problemIn(error?.root ?? error);
  return (
    <Stack role="group" aria-label={label} spacing={2}>
      {fields.map(({ id }, index) => (
        <Stack
          key={id}
          role="group"
          aria-label={rowLabel(index + 1)}
          direction="row"
          spacing={1}
          sx={{
            p: 2,
            pr: 1,
            border: 1,
            borderColor: 'divider',
            borderRadius: 1,
            alignItems: 'start',
          }}
        >
          <Stack spacing={2} sx={{ flex: 1, minWidth: 0 }}>
            {children(`${name}.${index}`)}
          </Stack>
          {!isFixed && (
            <Stack direction={{ xs: 'column', sm: 'row' }}>
              <IconButton
                aria-label={t('form.moveUp', { name: rowLabel(index + 1) })}
                disabled={index === 0}
                onClick={() => swap(index, index - 1)}
              >
                <UpIcon />
              </IconButton>
              <IconButton
                aria-label={t('form.removeRow', { name: rowLabel(index + 1) })}
                onClick={() => remove(index)}
              >
                <RemoveIcon />
              </IconButton>
            </Stack>
          )}
        </Stack>
      ))}
      {problem && <FormHelperText error>{translateProblem(problem, label)}</FormHelperText>}
      {!isFixed && fields.length < max && (
        <Actions>{adders((...rows) => append(rows.slice(0, max - fields.length)))}</Actions>
      )}
    </Stack>
  );
}
