import { Button, Stack, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import {
  DELIVERIES,
  type Delivery,
  type MailTopic,
  NOTIFICATION_TYPES,
} from '#domain/notifications/vocabulary.ts';
import type { MailPreferences_query$key } from '#web/__generated__/MailPreferences_query.graphql.ts';
import type { MailPreferencesMutation } from '#web/__generated__/MailPreferencesMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { MailSwitch } from './MailSwitch.tsx';
import { groupOf, TOPIC_GROUPS } from './topic-groups.ts';

const fragment = graphql`
  fragment MailPreferences_query on Query {
    viewer @required(action: THROW) {
      sendNotifications
      ...MailSwitch_user
    }
    mailPreferences @required(action: THROW) {
      topic
      delivery
    }
  }
`;

const mutation = graphql`
  mutation MailPreferencesMutation($input: MailPreferencesSetInput!) {
    mailPreferencesSet(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

function Preference({ topic, delivery }: { topic: MailTopic; delivery: string }): ReactNode {
  const { t } = useTranslation('notifications');
  const [choose] = useCommand<MailPreferencesMutation>(mutation);
  const label = t(`topics.${topic}`);
  return (
    <Stack
      component="li"
      direction="row"
      spacing={1}
      sx={{ px: 2, py: 1, alignItems: 'center', flexWrap: 'wrap' }}
    >
      <Typography variant="body2" sx={{ flex: '1 1 240px' }}>
        {label}
      </Typography>
      <ToggleButtonGroup
        exclusive
        size="small"
        color="primary"
        aria-label={label}
        value={delivery}
        onChange={(_, chosen: Delivery | null) =>
          chosen && choose({ topics: [topic], delivery: chosen })
        }
      >
        {DELIVERIES.filter((each) => topic !== 'Newsletter' || each !== 'Digest').map((each) => (
          <ToggleButton key={each} value={each} sx={{ px: 1.5 }}>
            {t(`delivery.${each}`)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
    </Stack>
  );
}

export function MailPreferences({ query }: { query: MailPreferences_query$key }): ReactNode {
  const { t } = useTranslation(['notifications', 'common']);
  const { viewer, mailPreferences } = useFragment(fragment, query);
  const [choose] = useCommand<MailPreferencesMutation>(mutation, {
    success: t('common:form.saved'),
  });
  if (!viewer.sendNotifications)
    return (
      <Panel title={t('preferences.title')}>
        <MailSwitch user={viewer} />
        <Typography color="textSecondary">{t('preferences.off')}</Typography>
      </Panel>
    );
  return (
    <Panel title={t('preferences.title')}>
      <MailSwitch user={viewer} />
      <Typography color="textSecondary">{t('preferences.intro')}</Typography>
      <Actions>
        {DELIVERIES.map((delivery) => (
          <Button
            key={delivery}
            variant="outlined"
            size="small"
            onClick={() => choose({ topics: NOTIFICATION_TYPES, delivery })}
          >
            {t(`preferences.all.${delivery}`)}
          </Button>
        ))}
      </Actions>
      {TOPIC_GROUPS.map((group) => (
        <Stack key={group} spacing={1}>
          <Typography component="h3" sx={{ fontWeight: 700 }}>
            {t(`preferences.groups.${group}`)}
          </Typography>
          <Rows>
            {mailPreferences
              .filter(({ topic }) => groupOf(topic) === group)
              .map(({ topic, delivery }) => (
                <Preference key={topic} topic={topic} delivery={delivery} />
              ))}
          </Rows>
        </Stack>
      ))}
    </Panel>
  );
}
