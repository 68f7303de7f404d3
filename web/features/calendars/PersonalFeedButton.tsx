import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { PersonalFeedButton_query$key } from '#web/__generated__/PersonalFeedButton_query.graphql.ts';
import type { PersonalFeedButtonMutation } from '#web/__generated__/PersonalFeedButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { FeedDialog } from './FeedDialog.tsx';

const fragment = graphql`
  fragment PersonalFeedButton_query on Query {
    calendarFeed {
      url
    }
  }
`;

const mutation = graphql`
  mutation PersonalFeedButtonMutation($input: CalendarFeedSetInput!) {
    calendarFeedSet(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function PersonalFeedButton({ query }: { query: PersonalFeedButton_query$key }): ReactNode {
  const { t } = useTranslation('calendars');
  const url = useFragment(fragment, query).calendarFeed?.url;
  const [setFeed, isSetting] = useCommand<PersonalFeedButtonMutation>(mutation);
  return (
    <DialogButton label={t('follow')}>
      {(close) => (
        <FeedDialog intro={t('personal')} url={url} onClose={close}>
          {url ? (
            <ConfirmButton
              color="error"
              label={t('turnOff')}
              warning={t('turnOffWarning')}
              loading={isSetting}
              onConfirm={() => setFeed({ isEnabled: false })}
            />
          ) : (
            <Button
              variant="contained"
              loading={isSetting}
              onClick={() => setFeed({ isEnabled: true })}
            >
              {t('turnOn')}
            </Button>
          )}
        </FeedDialog>
      )}
    </DialogButton>
  );
}
