import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ActivityDetails_activity$key } from '#web/__generated__/ActivityDetails_activity.graphql.ts';
import { Cover } from '#web/ui/Cover.tsx';
import { MarkdownPanel } from '#web/ui/MarkdownPanel.tsx';
import { Panel, WithAside } from '#web/ui/Panel.tsx';
import { SdgList } from '#web/ui/SdgTiles.tsx';
import { BadgePanel } from '../badges/BadgePanel.tsx';
import { ActivityFacts } from './ActivityFacts.tsx';

const fragment = graphql`
  fragment ActivityDetails_activity on Activity {
    id
    sdgs
    description
    learningOutcomes
    enrollmentConditions
    thumbnailImage {
      url
    }
    additionalImage {
      url
    }
    badge {
      ...BadgePanel_badge
    }
    ...ActivityFacts_activity
  }
`;

/** An activity as the public sees it, which is also how an approver previews it. */
export function ActivityDetails({
  activity,
  nextStep,
}: {
  activity: ActivityDetails_activity$key;
  nextStep?: ReactNode;
}): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const data = useFragment(fragment, activity);
  const imageUrl = (data.additionalImage ?? data.thumbnailImage)?.url;
  return (
    <WithAside
      aside={
        <>
          {nextStep}
          <ActivityFacts activity={data} />
        </>
      }
    >
      <Card>
        <Cover id={data.id} sdgs={data.sdgs} imageUrl={imageUrl} columns={imageUrl ? 5 : 8} />
      </Card>
      <MarkdownPanel title={t('fields.description')} text={data.description} />
      <MarkdownPanel title={t('fields.learningOutcomes')} text={data.learningOutcomes} />
      <MarkdownPanel title={t('fields.enrollmentConditions')} text={data.enrollmentConditions} />
      {data.sdgs.length > 0 && (
        <Panel title={t('fields.sdgs')}>
          <SdgList sdgs={data.sdgs} />
        </Panel>
      )}
      {data.badge && <BadgePanel badge={data.badge} />}
    </WithAside>
  );
}
