import { Box, Card } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ActivityDetails_activity$data } from '#web/__generated__/ActivityDetails_activity.graphql.ts';
import { MarkdownPanel } from '#web/ui/MarkdownPanel.tsx';
import { Panel, WithAside } from '#web/ui/Panel.tsx';
import { SdgList } from '#web/ui/SdgTiles.tsx';
import { ActivityFacts, type ShownFacts } from './ActivityFacts.tsx';
import { KeyFacts } from './KeyFacts.tsx';
import { TypeArt } from './TypeArt.tsx';

export type ShownActivity = ShownFacts &
  Pick<
    ActivityDetails_activity$data,
    'id' | 'sdgs' | 'description' | 'learningOutcomes' | 'enrollmentConditions'
  >;

interface ActivityLayoutProps {
  activity: ShownActivity;
  imageUrl?: string;
  /** On a phone it follows the description, except for a panel that `isPressing`. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** The body of an activity's page. It takes plain values, so that the editor can preview unsaved ones. */
export function ActivityLayout({
  activity,
  imageUrl,
  aside,
  children,
}: ActivityLayoutProps): ReactNode {
  const { t } = useTranslation('activities');
  const { sdgs, description } = activity;
  return (
    <WithAside aside={aside} isSticky>
      <Card sx={{ order: -3 }}>
        <TypeArt type={activity.offerType} imageUrl={imageUrl} isLeading />
        <KeyFacts facts={activity} />
      </Card>
      {description && (
        <Box sx={{ order: -1 }}>
          <MarkdownPanel title={t('fields.description')} text={description} />
        </Box>
      )}
      <MarkdownPanel title={t('fields.learningOutcomes')} text={activity.learningOutcomes} />
      <MarkdownPanel
        title={t('fields.enrollmentConditions')}
        text={activity.enrollmentConditions}
      />
      {children}
      {sdgs.length > 0 && (
        <Panel title={t('fields.sdgs')}>
          <SdgList sdgs={sdgs} />
        </Panel>
      )}
      <ActivityFacts facts={activity} />
    </WithAside>
  );
}
