import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { activityAmendInput, activityUpdateInput } from '#domain/activities/inputs.ts';
import { changesBetween } from '#domain/amendments/changes.ts';
import type { ActivityEditorUpdateMutation } from '#web/__generated__/ActivityEditorUpdateMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { useReloadIfStale } from '#web/platform/commands/useEditForm.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { DraftActions } from '#web/ui/form/DraftActions.tsx';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { UnsavedWarning } from '#web/ui/form/UnsavedWarning.tsx';
import { ActivityFields } from './ActivityFields.tsx';
import { ConflictNotice } from './ConflictNotice.tsx';
import { Preview } from './Preview.tsx';
import type { ActivityValues } from './values.ts';

const COMMANDS = {
  edit: {
    schema: activityUpdateInput,
    mutation: graphql`
      mutation ActivityEditorUpdateMutation($input: ActivityUpdateInput!) {
        activityUpdate(input: $input) {
          ...command_errors @relay(mask: false)
        }
      }
    `,
  },
  amend: {
    schema: activityAmendInput,
    mutation: graphql`
      mutation ActivityEditorAmendMutation($input: ActivityAmendInput!) {
        activityAmend(input: $input) {
          ...command_errors @relay(mask: false)
        }
      }
    `,
  },
};

interface ActivityEditorProps {
  id: string;
  mode: keyof typeof COMMANDS;
  /** The activity as it is saved now, which moves on when someone else saves it. */
  latest: { version: number; values: ActivityValues };
}

export function ActivityEditor({ id, mode, latest }: ActivityEditorProps): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const [base, setBase] = useState(latest);
  const viewHref = `/dashboard/activities/${id}/view`;
  const { schema, mutation } = COMMANDS[mode];
  const form = useCommandForm<ActivityEditorUpdateMutation>({
    mutation,
    schema,
    values: base.values,
    fixed: { id, expectedVersion: base.version },
    toInput: (typed) =>
      Object.fromEntries(Object.entries(typed).filter(([name]) => name in schema.shape)),
    success: t(mode === 'edit' ? 'common:form.saved' : 'common:review.submitted'),
    goTo: () => viewHref,
  });

  const { isSubmitting } = useFormState({ control: form.fields.control });
  useReloadIfStale(form);

  function catchUp(keepsOwnEdits: boolean): void {
    const ownEdits = keepsOwnEdits ? changesBetween(base.values, form.fields.getValues()) : [];
    form.fields.reset(latest.values);
    for (const { field, after } of ownEdits)
      form.fields.setValue(field, after, { shouldDirty: true });
    setBase(latest);
  }

  const actions = (
    <>
      <DialogButton label={t('editor.preview')}>
        {(close) => <Preview id={id} onClose={close} />}
      </DialogButton>
      {mode === 'edit' ? (
        <DraftActions form={form} cancelHref={viewHref} />
      ) : (
        <>
          <Button href={viewHref}>{t('common:cancel')}</Button>
          <SubmitButton>{t('common:review.submit')}</SubmitButton>
        </>
      )}
    </>
  );
  return (
    <Form form={form} actions={actions}>
      <UnsavedWarning />
      {/* Dates and numbers keep their own text, so the fields are drawn afresh after catching up. */}
      <ActivityFields key={base.version} isAmending={mode === 'amend'} />
      {latest.version !== base.version && !isSubmitting && (
        <ConflictNotice
          changes={changesBetween(base.values, latest.values)}

          onResolve={catchUp}
        />
      )}
    </Form>
  );
}
