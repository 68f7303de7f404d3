import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { useLocation, useParams } from 'react-router';
import type { OperationType } from 'relay-runtime';
import { UNSUBSCRIBABLE } from '#domain/notifications/vocabulary.ts';
import type { UnsubscribePageMutation } from '#web/__generated__/UnsubscribePageMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { loginAddress } from '#web/platform/routing/zones.ts';
import { storedTokens } from '#web/platform/session/tokens.ts';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import type { unsubscribeSearch } from './search.ts';

const mutation = graphql`
  mutation UnsubscribePageMutation($input: MailUnsubscribeInput!) {
    mailUnsubscribe(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function UnsubscribePage({
  search: { token },
}: ScreenProps<OperationType, typeof unsubscribeSearch>): ReactNode {
  const { t } = useTranslation(['notifications', 'common']);
  const { userId = '', topic } = useParams();
  const location = useLocation();
  const [isDone, setIsDone] = useState(false);
  const [unsubscribe, isRunning] = useCommand<UnsubscribePageMutation>(mutation, {
    changesNothing: true,
    onDone: () => setIsDone(true),
  });
  const notificationType = UNSUBSCRIBABLE.find((each) => each === topic);
  if (!notificationType) return <NotFound />;

  const effect =
    notificationType === 'Digest' || notificationType === 'Newsletter'
      ? t(`unsubscribe.${notificationType}`)
      : t('unsubscribe.type', { kind: t(`topics.${notificationType}`) });
  const settings = <Button href="/dashboard/settings">{t('preferences.title')}</Button>;
  if (isDone)
    return (
      <Notice title={t('unsubscribe.done')} text={`${effect} ${t('unsubscribe.doneText')}`}>
        {settings}
      </Notice>
    );
  if (!token && !storedTokens()) {
    return (
      <Notice title={t('unsubscribe.title')} text={t('unsubscribe.signIn')}>
        <Button variant="contained" href={loginAddress(location)}>
          {t('common:signIn')}
        </Button>
      </Notice>
    );
  }
  return (
    <Notice title={t('unsubscribe.title')} text={effect}>
      <Button
        variant="contained"
        loading={isRunning}
        onClick={() => unsubscribe({ userId, notificationType, token })}
      >
        {t('unsubscribe.action')}
      </Button>
      {settings}
    </Notice>
  );
}
