import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { WriteButton_user$key } from '#web/__generated__/WriteButton_user.graphql.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { useFullName } from '../users/useFullName.ts';

const WriteDialog = lazy(async () => ({
  default: (await import('./messages/WriteDialog.tsx')).WriteDialog,
}));

const fragment = graphql`
  fragment WriteButton_user on User {
    id
    viewerCanWriteTo
    ...useFullName_user
  }
`;

export function WriteButton({
  user,
  variant,
}: {
  user: WriteButton_user$key;
  variant: 'outlined' | 'contained';
}): ReactNode {
  const { t } = useTranslation('people');
  const person = useFragment(fragment, user);
  const name = useFullName()(person);
  return (
    person.viewerCanWriteTo && (
      <DialogButton label={t('write.open')} variant={variant}>
        {(close) => <WriteDialog recipientId={person.id} name={name} onClose={close} />}
      </DialogButton>
    )
  );
}
