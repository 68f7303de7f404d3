import { Alert, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { LIMITS } from '#domain/platform/limits.ts';
import { committeeInput } from '#domain/reviews/contract.ts';
import type { CommitteeForm_activity$key } from '#web/__generated__/CommitteeForm_activity.graphql.ts';
import type { CommitteeFormMutation } from '#web/__generated__/CommitteeFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { ListInput } from '#web/ui/form/ListInput.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Columns, Panel } from '#web/ui/Panel.tsx';
import { personPicker } from '../users/personPicker.ts';

const fragment = graphql`
  fragment CommitteeForm_activity on Activity {
    id
    committee {
      version
      hasScores
      criteria {
        name
        weight
      }
      reviewers {
        id
      }
    }
  }
`;

const mutation = graphql`
  mutation CommitteeFormMutation($input: CommitteeSetInput!) {
    committeeSet(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function CommitteeForm({ activity }: { activity: CommitteeForm_activity$key }): ReactNode {
  const { t } = useTranslation(['selection', 'common']);
  const { id: activityId, committee } = useFragment(fragment, activity);
  const form = useCommandForm<CommitteeFormMutation>({
    mutation,
    schema: committeeInput,
    values: {
      reviewerIds: committee?.reviewers?.map(({ id }) => id) ?? [],
      criteria: committee?.criteria.map(({ name, weight }) => ({ name, weight })) ?? [
        { name: t('committee.overall'), weight: 1 },
      ],
    },
    fixed: { activityId, expectedVersion: committee?.version ?? 0 },
    success: t('common:form.saved'),
  });
  return (
    <Panel title={t('committee.title')}>
      <Typography color="textSecondary">{t('committee.intro')}</Typography>
      <Form
        form={form}
        actions={<SubmitButton variant="outlined">{t('common:save')}</SubmitButton>}
      >
        <PickerInput
          name="reviewerIds"
          label={t('committee.reviewers')}
          source={personPicker}
          hint={t('committee.reviewersHint')}
        />
        {committee?.hasScores && <Alert severity="info">{t('committee.fixed')}</Alert>}
        <ListInput
          name="criteria"
          label={t('committee.criteria')}
          rowLabel={(number) => t('committee.numbered', { number })}
          max={LIMITS.committee.criteria}
          isFixed={committee?.hasScores}
          adders={(add) => (
            <Button onClick={() => add({ name: '', weight: 1 })}>{t('committee.add')}</Button>
          )}
        >
          {(path) => (
            <Columns>
              <TextInput name={`${path}.name`} label={t('committee.criterion')} required />
              <NumberInput name={`${path}.weight`} label={t('committee.weight')} required />
            </Columns>
          )}
        </ListInput>
      </Form>
    </Panel>
  );
}
