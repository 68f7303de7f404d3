import { Box, Button, Link, Stack, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { NotificationRow_notification$key } from '#web/__generated__/NotificationRow_notification.graphql.ts';
import { formatDay, formatMoment } from '#web/platform/i18n/dates.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { PlainText } from '#web/ui/PlainText.tsx';
import { ageOf } from './relative-time.ts';
import { useMark } from './useMark.ts';

const fragment = graphql`
  fragment NotificationRow_notification on Notification {
    id
    headline {
      ...translated_text @relay(mask: false)
    }
    whatChanged {
      ...translated_text @relay(mask: false)
    }
    path
    createdAt
    readAt
  }
`;

function useAge(instant: string): string {
  const { t } = useTranslation('notifications');
  const language = useLanguage();
  const [now] = useState(Date.now);
  const age = ageOf(instant, now);
  if ('count' in age) return new Intl.RelativeTimeFormat(language).format(-age.count, age.kind);
  if (age.kind === 'older') return formatDay(instant);
  return t(`age.${age.kind}`, { time: formatMoment(instant).slice(-5) });
}

export function NotificationRow({
  notification,
}: {
  notification: NotificationRow_notification$key;
}): ReactNode {
  const { t } = useTranslation('notifications');
  const { id, headline, whatChanged, path, createdAt, readAt } = useFragment(
    fragment,
    notification,
  );
  const [mark, isMarking] = useMark();
  const [markOnLeaving] = useMark({ changesNothing: true });
  const [language, age] = [useLanguage(), useAge(createdAt)];
  return (
    <Stack
      component="li"
      direction="row"
      sx={{ p: 2, gap: '4px 16px', alignItems: 'center', flexWrap: 'wrap' }}
    >
      <Box
        sx={{
          width: 10,
          height: 10,
          borderRadius: 5,
          bgcolor: readAt ? 'divider' : 'primary.main',
        }}
      />
      <Box sx={{ flex: '1 1 200px' }}>
        <Link
          href={path}
          color="inherit"
          underline="hover"
          sx={{ fontWeight: readAt ? 400 : 700 }}
          onClick={() => readAt ?? markOnLeaving({ ids: [id], isRead: true })}
        >
          {headline[language]}
        </Link>
        {whatChanged && (
          <Typography variant="body2">
            <PlainText>{whatChanged[language]}</PlainText>
          </Typography>
        )}
        <Typography variant="body2" color="textSecondary">
          <time dateTime={createdAt} title={formatMoment(createdAt)}>
            {age}
          </time>
        </Typography>
      </Box>
      <Button
        size="small"
        sx={{ ml: '21px' }}
        loading={isMarking}
        onClick={() => mark({ ids: [id], isRead: !readAt })}
      >
        {t(readAt ? 'markUnread' : 'markRead')}
      </Button>
    </Stack>
  );
}
