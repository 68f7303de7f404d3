import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { SIGN_IN_REQUIREMENTS } from '#domain/access/assurance.ts';
import { securityUpdateInput } from '#domain/security/contract.ts';
import { REGISTRATION_MODES } from '#domain/security/vocabulary.ts';
import type { SecurityForm_settings$key } from '#web/__generated__/SecurityForm_settings.graphql.ts';
import type { SecurityFormMutation } from '#web/__generated__/SecurityFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const fragment = graphql`
  fragment SecurityForm_settings on SecuritySettings {
    version
    registration
    signInRequirement
    signInHours
    isPeopleSearchClosed
    privilegedWithoutFactor
  }
`;

const mutation = graphql`
  mutation SecurityFormMutation($input: SecuritySettingsUpdateInput!) {
    securitySettingsUpdate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function SecurityForm({ settings }: { settings: SecurityForm_settings$key }): ReactNode {
  const { t } = useTranslation(['security', 'common']);
  const {
    version,
    registration,
    signInRequirement,
    signInHours,
    isPeopleSearchClosed,
    privilegedWithoutFactor,
  } = useFragment(fragment, settings);
  const form = useCommandForm<SecurityFormMutation>({
    mutation,
    schema: securityUpdateInput,
    values: { registration, signInRequirement, signInHours, isPeopleSearchClosed },
    fixed: { expectedVersion: version },
    success: t('common:form.saved'),
  });
  return (
    <Panel>
      <Form form={form} actions={<SubmitButton>{t('common:save')}</SubmitButton>}>
        <ChoiceInput
          name="signInRequirement"
          label={t('settings.requirement')}
          hint={t('settings.requirementHint', { people: privilegedWithoutFactor })}
          options={SIGN_IN_REQUIREMENTS.map((value) => ({
            value,
            label: t(`requirement.${value}`),
          }))}
          required
        />
        <NumberInput
          name="signInHours"
          label={t('settings.hours')}
          hint={t('settings.hoursHint')}
        />
        <ChoiceInput
          name="registration"
          label={t('settings.registration')}
          hint={t('settings.registrationHint')}
          options={REGISTRATION_MODES.map((value) => ({
            value,
            label: t(`registration.${value}`),
          }))}
          required
        />
        <CheckInput name="isPeopleSearchClosed" label={t('settings.closeSearch')} />
      </Form>
    </Panel>
  );
}
