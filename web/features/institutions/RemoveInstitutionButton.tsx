import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { RemoveInstitutionButton_institution$key } from '#web/__generated__/RemoveInstitutionButton_institution.graphql.ts';
import type { RemoveInstitutionButtonMutation } from '#web/__generated__/RemoveInstitutionButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';

const fragment = graphql`
  fragment RemoveInstitutionButton_institution on Institution {
    id
    version
  }
`;

const mutation = graphql`
  mutation RemoveInstitutionButtonMutation($input: InstitutionDeleteInput!) {
    institutionDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function RemoveInstitutionButton({
  institution,
}: {
  institution: RemoveInstitutionButton_institution$key;
}): ReactNode {
  const { t } = useTranslation('institutions');
  const { id, version } = useFragment(fragment, institution);
  const [remove, isRemoving] = useCommand<RemoveInstitutionButtonMutation>(mutation, {
    success: t('remove.done'),
    goTo: () => '/dashboard/institutions',
  });
  return (
    <ConfirmButton
      color="error"
      label={t('remove.action')}
      warning={t('remove.warning')}
      loading={isRemoving}
      onConfirm={() => remove({ id, expectedVersion: version })}
    />
  );
}
