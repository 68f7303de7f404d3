import { Alert, Button, type ButtonProps, Stack } from '@mui/material';
import { createContext, type ReactNode, use, useState } from 'react';
import { FormProvider, useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { FieldChange } from '#domain/amendments/changes.ts';
import { problemIn } from '#web/platform/commands/field-problems.ts';
import type { CommandForm } from '#web/platform/commands/useCommandForm.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { FILLING_BUTTONS } from '../Page.tsx';
import { ConflictNotice } from './ConflictNotice.tsx';
import { ResumedNotice } from './ResumedNotice.tsx';
import { UnsavedWarning } from './UnsavedWarning.tsx';
import { FormNotes } from './useField.ts';

/** How many uploads are running. The form waits for them, or it would be sent without its files. */
export const Uploads = createContext<{ running: number; add: (change: number) => void }>({
  running: 0,
  add: () => {},
});

interface FormProps {
  form: CommandForm;
  actions: ReactNode;
  /** For a form that a change of the search ends, as in a dialog or a paged table. Runs on leaving. */
  onClose?: () => void;
  /** Shows what someone else has saved, where the fields' own words are not enough. */
  showChanges?: (changes: FieldChange[]) => ReactNode;
  children?: ReactNode;
}

/** Loses no edits to a stray link, to another editor or to the end of a sign-in. */
export function Form({ form, actions, onClose, showChanges, children }: FormProps): ReactNode {
  const { t } = useTranslation();
  const { fields, notes, submit, conflict } = form;
  const [running, setRunning] = useState(0);
  const problem = problemIn(useFormState({ control: fields.control }).errors.root?.command);
  return (
    <FormProvider {...fields}>
      <Uploads value={{ running, add: (change) => setRunning((count) => count + change) }}>
        {!form.isFleeting && <UnsavedWarning form={form} onClose={onClose} />}
        <Stack
          component="form"
          noValidate
          // Before the client runs, this sends nothing, where the default would put the fields in the address.
          method="dialog"
          spacing={2.5}
          onSubmit={(event) => {
            // A dialog's form may be rendered by a component inside another form.
            event.stopPropagation();
            submit(event);
          }}
        >
          <ResumedNotice form={form} />
          <FormNotes value={notes}>{children}</FormNotes>
          {conflict && (
            <ConflictNotice conflict={conflict} notes={notes} showChanges={showChanges} />
          )}
          {problem && !(conflict && problem.code === 'VERSION_CONFLICT') && (
            <Alert severity="error">
              {problem.code === 'VERSION_CONFLICT'
                ? t('conflict.reloaded')
                : translateProblem(problem)}
            </Alert>
          )}
          <Stack
            direction="row"
            spacing={1}
            sx={{ flexWrap: 'wrap', justifyContent: 'end', ...FILLING_BUTTONS }}
          >
            {actions}
          </Stack>
        </Stack>
      </Uploads>
    </FormProvider>
  );
}

export function SubmitButton(props: ButtonProps): ReactNode {
  const { isSubmitting } = useFormState();
  const { running } = use(Uploads);
  return (
    <Button
      type="submit"
      variant="contained"
      loading={isSubmitting}
      disabled={running > 0}
      {...props}
    />
  );
}
