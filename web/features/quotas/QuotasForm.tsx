import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { LIMITS } from '#domain/platform/limits.ts';
import { quotasInput } from '#domain/quotas/contract.ts';
import type { QuotasForm_activity$key } from '#web/__generated__/QuotasForm_activity.graphql.ts';
import type { QuotasFormMutation } from '#web/__generated__/QuotasFormMutation.graphql.ts';
import type { QuotasFormReleaseMutation } from '#web/__generated__/QuotasFormReleaseMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { DateInput } from '#web/ui/form/DateInput.tsx';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { ListInput } from '#web/ui/form/ListInput.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { Columns, Panel } from '#web/ui/Panel.tsx';
import { institutionPicker } from '../institutions/institutionPicker.ts';
import { QuotaCounters } from './QuotaCounters.tsx';

const fragment = graphql`
  fragment QuotasForm_activity on Activity {
    id
    version
    maximumEnrollments
    quotaReleaseDate
    quotas {
      institutionId
      places
    }
    ...QuotaCounters_activity
  }
`;

const mutation = graphql`
  mutation QuotasFormMutation($input: ActivitySetQuotasInput!) {
    activitySetQuotas(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;
const releaseMutation = graphql`
  mutation QuotasFormReleaseMutation($input: ActivityReleaseQuotasInput!) {
    activityReleaseQuotas(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function QuotasForm({ activity }: { activity: QuotasForm_activity$key }): ReactNode {
  const { t } = useTranslation(['selection', 'common']);
  const data = useFragment(fragment, activity);
  const { quotas, maximumEnrollments: total } = data;
  const fixed = { id: data.id, expectedVersion: data.version };
  const form = useCommandForm<QuotasFormMutation>({
    mutation,
    schema: quotasInput,
    values: {
      quotas: quotas.map(({ institutionId, places }) => ({ institutionId, places })),
      releaseDate: data.quotaReleaseDate,
    },
    fixed,
    success: t('common:form.saved'),
  });
  const [release, isReleasing] = useCommand<QuotasFormReleaseMutation>(releaseMutation, {
    success: t('quotas.released'),
  });
  const actions = (
    <>
      {quotas.length > 0 && (
        <ConfirmButton
          label={t('quotas.release')}
          warning={t('quotas.releaseWarning')}
          loading={isReleasing}
          onConfirm={() => release(fixed)}
        />
      )}
      <SubmitButton>{t('common:save')}</SubmitButton>
    </>
  );
  return (
    <Panel title={t('quotas.title')}>
      <Typography color="textSecondary">
        {t('quotas.intro')} {total ? t('quotas.total', { total }) : t('quotas.noTotal')}
      </Typography>
      <QuotaCounters activity={data} />
      <Form form={form} actions={actions}>
        <ListInput
          name="quotas"
          label={t('quotas.title')}
          rowLabel={(number) => t('quotas.numbered', { number })}
          max={LIMITS.quotas}
          adders={(add) => (
            <Button variant="outlined" onClick={() => add({ institutionId: null, places: null })}>
              {t('quotas.add')}
            </Button>
          )}
        >
          {(path) => (
            <Columns>
              <PickerInput
                name={`${path}.institutionId`}
                label={t('quotas.institution')}
                source={institutionPicker}
                required
              />
              <NumberInput name={`${path}.places`} label={t('quotas.places')} required />
            </Columns>
          )}
        </ListInput>
        <DateInput
          name="releaseDate"
          label={t('quotas.releaseDate')}
          hint={t('quotas.releaseHint')}
        />
      </Form>
    </Panel>
  );
}
