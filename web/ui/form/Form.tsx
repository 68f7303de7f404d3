import { Alert, Button, type ButtonProps, Stack } from '@mui/material';
import { createContext, type ReactNode, use, useState } from 'react';
import { FormProvider, useFormState } from 'react-hook-form';
import { problemIn } from '#web/platform/commands/field-problems.ts';
import type { CommandForm } from '#web/platform/commands/useCommandForm.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { FILLING_BUTTONS } from '../Page.tsx';

/** How many uploads are running. The form waits for them, or it would be sent without its files. */
export const Uploads = createContext<{ running: number; add: (change: number) => void }>({
  running: 0,
  add: () => {},
});

interface FormProps {
  form: CommandForm;
  actions: ReactNode;
  children?: ReactNode;
}

export function Form({ form: { fields, submit }, actions, children }: FormProps): ReactNode {
  const [running, setRunning] = useState(0);
  const problem = problemIn(useFormState({ control: fields.control }).errors.root?.command);
  return (
    <FormProvider {...fields}>
      <Uploads value={{ running, add: (change) => setRunning((count) => count + change) }}>
        <Stack
          component="form"
          noValidate
          spacing={2.5}
          onSubmit={(event) => {
            // A dialog's form may be rendered by a component inside another form.
            event.stopPropagation();
            submit(event);
          }}
        >
          {children}
          {problem && <Alert severity="error">{translateProblem(problem)}</Alert>}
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
