import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ActivityDetails_activity$data } from '#web/__generated__/ActivityDetails_activity.graphql.ts';
import { Cover } from '#web/ui/Cover.tsx';
import { MarkdownPanel } from '#web/ui/MarkdownPanel.tsx';
import { Panel, WithAside } from '#web/ui/Panel.tsx';
import { SdgList } from '#web/ui/SdgTiles.tsx';
import { ActivityFacts, type ShownFacts } from './ActivityFacts.tsx';

export type ShownActivity = ShownFacts &
  Pick<
    ActivityDetails_activity$data,
    'id' | 'sdgs' | 'description' | 'learningOutcomes' | 'enrollmentConditions'
  >;

interface ActivityLayoutProps {
  activity: ShownActivity;
  imageUrl?: string;
  nextStep?: ReactNode;
  children?: ReactNode;
}

/** The body of an activity's page. It takes plain values, so that the editor can preview unsaved ones. */
export function ActivityLayout({
  activity,
  imageUrl,
  nextStep,
  children,
}: ActivityLayoutProps): ReactNode {
  const { t } = useTranslation('activities');
  const { id, sdgs } = activity;
  return (
    <WithAside
      aside={
        <>
          {nextStep}
          <ActivityFacts facts={activity} />
        </>
      }
    >
      <Card sx={{ order: -1 }}>
        <Cover id={id} sdgs={sdgs} imageUrl={imageUrl} columns={imageUrl ? 5 : 8} isLeading />
      </Card>
      <MarkdownPanel title={t('fields.description')} text={activity.description} />
      <MarkdownPanel title={t('fields.learningOutcomes')} text={activity.learningOutcomes} />
      <MarkdownPanel
        title={t('fields.enrollmentConditions')}
        text={activity.enrollmentConditions}
      />
      {sdgs.length > 0 && (
        <Panel title={t('fields.sdgs')}>
          <SdgList sdgs={sdgs} />
        </Panel>
      )}
      {children}
    </WithAside>
  );
}
