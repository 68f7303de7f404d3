import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { enterCodeInput } from '#domain/attendance/inputs.ts';
import type { CodeFormMutation } from '#web/__generated__/CodeFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const mutation = graphql`
  mutation CodeFormMutation($input: CheckInEnterCodeInput!) {
    checkInEnterCode(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function CodeForm({ activityId }: { activityId: string }): ReactNode {
  const { t } = useTranslation('attendance');
  const form = useCommandForm<CodeFormMutation>({
    mutation,
    schema: enterCodeInput,
    values: { code: '' },
    fixed: { activityId },
    isFleeting: true,
    success: t('code.done'),
  });
  return (
    <Panel title={t('code.title')}>
      <Form form={form} actions={<SubmitButton>{t('door.checkIn')}</SubmitButton>}>
        <TextInput
          name="code"
          label={t('code.label')}
          hint={t('code.hint')}
          autoComplete="one-time-code"
          required
        />
      </Form>
    </Panel>
  );
}
