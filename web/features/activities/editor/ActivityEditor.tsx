import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { activityAmendInput, activityUpdateInput } from '#domain/activities/inputs.ts';
import { asTexts, type FieldChange } from '#domain/amendments/changes.ts';
import type { ActivityEditorUpdateMutation } from '#web/__generated__/ActivityEditorUpdateMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import type { Resumed } from '#web/platform/commands/useDraft.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { DraftActions } from '#web/ui/form/DraftActions.tsx';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { ChangeList } from '../../amendments/ChangeList.tsx';
import { useFieldWording } from '../useFieldWording.tsx';
import { ActivityFields } from './ActivityFields.tsx';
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
  resumed?: Resumed;
}

export function ActivityEditor({ id, mode, latest, resumed }: ActivityEditorProps): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const viewHref = `/dashboard/activities/${id}/view`;
  const { schema, mutation } = COMMANDS[mode];
  const form = useCommandForm<ActivityEditorUpdateMutation>({
    mutation,
    schema,
    values: latest.values,
    resumed,
    fixed: { id, expectedVersion: latest.version },
    toInput: (typed) =>
      Object.fromEntries(Object.entries(typed).filter(([name]) => name in schema.shape)),
    success: t(mode === 'edit' ? 'common:form.saved' : 'common:review.submitted'),
    goTo: () => viewHref,
  });

  const wording = useFieldWording();
  const showChanges = (changes: FieldChange[]): ReactNode => (
    <ChangeList
      wording={wording}
      changes={changes.map(({ field, before, after }) => ({
        field,
        before: asTexts(before),
        after: asTexts(after),
      }))}
    />
  );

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
    <Form form={form} actions={actions} showChanges={showChanges}>
      <ActivityFields isAmending={mode === 'amend'} />
    </Form>
  );
}
