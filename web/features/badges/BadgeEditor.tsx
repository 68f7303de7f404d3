import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { Command } from '#web/platform/commands/command.ts';
import { type CommandFormOptions, useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { DraftActions } from '#web/ui/form/DraftActions.tsx';
import { FileInput } from '#web/ui/form/FileInput.tsx';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { PastWarning } from '#web/ui/form/PastWarning.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Panel } from '#web/ui/Panel.tsx';

interface BadgeEditorProps<Of extends Command> extends CommandFormOptions<Of> {
  title: string;
  crumb?: string;
  isAmending?: boolean;
  activity: { id: string; title: string };
}

export function BadgeEditor<Of extends Command>({
  title,
  crumb,
  isAmending,
  activity,
  ...command
}: BadgeEditorProps<Of>): ReactNode {
  const { t } = useTranslation(['badges', 'common']);
  const viewHref = `/dashboard/activities/${activity.id}/view`;
  const form = useCommandForm<Of>({
    ...command,
    success: t(isAmending ? 'amend.done' : 'common:form.saved'),
    goTo: () => viewHref,
  });
  const canExpire = Boolean(useWatch({ control: form.fields.control, name: 'canExpire' }));
  return (
    <DashboardPage
      title={title}
      crumb={crumb}
      intro={t(isAmending ? 'amend.intro' : 'editorIntro')}
      parents={[{ label: activity.title, href: viewHref }]}
    >
      <Form
        form={form}
        actions={
          isAmending ? (
            <>
              <Button href={viewHref}>{t('common:cancel')}</Button>
              <SubmitButton>{t('amend.submit')}</SubmitButton>
            </>
          ) : (
            <DraftActions form={form} cancelHref={viewHref} />
          )
        }
      >
        <Panel>
          <TextInput name="name" label={t('fields.name')} required />
          <TextInput name="description" label={t('fields.description')} rows={2} required />
          <MarkdownInput name="criteria" label={t('fields.criteria')} required />
          <ChoiceInput name="tags" label={t('fields.tags')} hint={t('tagsHint')} />
          <FileInput
            name="imageId"
            label={t('fields.imageId')}
            hint={t('imageHint')}
            purpose="Image"
          />
          <CheckInput name="canExpire" label={t('fields.canExpire')} />
          {canExpire && <DateInput name="expiryDate" label={t('fields.expiryDate')} required />}
          {canExpire && <PastWarning dateName="expiryDate">{t('alreadyExpired')}</PastWarning>}
        </Panel>
        <Panel title={t('microCredential.title')}>
          <Typography color="textSecondary">{t('microCredential.intro')}</Typography>
          <TextInput name="assessment" label={t('fields.assessment')} />
          <TextInput name="qualityAssurance" label={t('fields.qualityAssurance')} />
        </Panel>
      </Form>
    </DashboardPage>
  );
}
