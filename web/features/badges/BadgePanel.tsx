import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { BadgePanel_badge$key } from '#web/__generated__/BadgePanel_badge.graphql.ts';
import { formatDate } from '#web/platform/i18n/dates.ts';
import { BadgeImage } from '#web/ui/BadgeImage.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Markdown } from '#web/ui/Markdown.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';

const fragment = graphql`
  fragment BadgePanel_badge on Badge {
    name
    description
    criteria
    tags
    assessment
    qualityAssurance
    imageUrl
    canExpire
    expiryDate
  }
`;

export function BadgePanel({ badge }: { badge: BadgePanel_badge$key }): ReactNode {
  const { t } = useTranslation('badges');
  const {
    name,
    description,
    criteria,
    tags,
    imageUrl,
    canExpire,
    expiryDate,
    assessment,
    qualityAssurance,
  } = useFragment(fragment, badge);
  return (
    <Panel title={t('earn')}>
      <Stack direction={{ xs: 'column', sm: 'row' }} spacing={3}>
        <BadgeImage url={imageUrl} size={120} />
        <Stack spacing={1.5}>
          <Typography variant="h3">{name}</Typography>
          <Typography color="textSecondary">{description}</Typography>
          {criteria && <Markdown>{criteria}</Markdown>}
          {(assessment || qualityAssurance) && (
            <Facts
              facts={[
                [t('fields.assessment'), assessment],
                [t('fields.qualityAssurance'), qualityAssurance],
              ]}
            />
          )}
          {canExpire && expiryDate && (
            <Typography variant="body2">
              {t('validUntil', { date: formatDate(expiryDate) })}
            </Typography>
          )}
          <Actions>
            {tags.map((tag) => (
              <StatusChip key={tag} label={tag} />
            ))}
          </Actions>
        </Stack>
      </Stack>
    </Panel>
  );
}
