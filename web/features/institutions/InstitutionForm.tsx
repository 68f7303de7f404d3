import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { institutionUpdateInput } from '#domain/institutions/inputs.ts';
import type { InstitutionForm_institution$key } from '#web/__generated__/InstitutionForm_institution.graphql.ts';
import type { InstitutionFormMutation } from '#web/__generated__/InstitutionFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { InstitutionFields } from './InstitutionFields.tsx';

/* oxlint-disable relay/unused-fields -- the form takes them all as its values */
const fragment = graphql`
  fragment InstitutionForm_institution on Institution {
    id
    version
    name
    domain
    additionalKnownDomains
    city
    country
    latitude
    longitude
    timeZone
    logo {
      fileId
    }
  }
`;

const mutation = graphql`
  mutation InstitutionFormMutation($input: InstitutionUpdateInput!) {
    institutionUpdate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function InstitutionForm({
  institution,
}: {
  institution: InstitutionForm_institution$key;
}): ReactNode {
  const { t } = useTranslation();
  const { id, version, logo, ...values } = useFragment(fragment, institution);
  const form = useCommandForm<InstitutionFormMutation>({
    mutation,
    schema: institutionUpdateInput,
    values: { ...values, logoId: logo?.fileId ?? null },
    fixed: { id, expectedVersion: version },
    success: t('form.saved'),
  });
  return (
    <Form form={form} actions={<SubmitButton>{t('save')}</SubmitButton>}>
      <InstitutionFields />
    </Form>
  );
}
