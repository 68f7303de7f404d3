import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { ATTENDED_STATES } from '#domain/enrollments/vocabulary.ts';
import { describeScale, type Scale } from '#domain/results/marks.ts';
import type { ResultsPageQuery } from '#web/__generated__/ResultsPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { Downloads } from '../selection/Downloads.tsx';
import { Workspace } from '../selection/Workspace.tsx';
import { AttendanceImportButton } from '../spreadsheets/AttendanceImportButton.tsx';
import { ScaleDialog } from './ScaleDialog.tsx';
import type { sheetSearch } from './search.ts';
import { SheetForm } from './SheetForm.tsx';

const query = graphql`
  query ResultsPageQuery($id: ID!, $page: Int, $pageSize: Int) @preloadable {
    activity(id: $id) {
      id
      ectsCredits
      badge {
        status
      }
      resultSheet {
        version
        lowest
        highest
        names
        missingCount
        draftCount
        releasedCount
      }
      ...Workspace_activity
    }
    enrollments(
      filter: { scope: Managed, activityId: $id, states: [Participated, Awarded] }
      sortField: ApplicantName
      page: $page
      first: $pageSize
    ) {
      totalCount
      nodes {
        ...SheetForm_enrollments
      }
    }
  }
`;

export function ResultsPage({
  queryRef,
  search,
}: ScreenProps<ResultsPageQuery, typeof sheetSearch>): ReactNode {
  const { t, i18n } = useTranslation('results');
  const { activity, enrollments } = usePreloadedQuery<ResultsPageQuery>(query, queryRef);
  if (!activity) return <NotFound />;
  if (!activity.resultSheet) return <NotAllowed />;
  const { id: activityId, resultSheet, badge } = activity;
  const { version, missingCount, draftCount, releasedCount, names } = resultSheet;
  const scale: Scale = {
    lowest: resultSheet.lowest ?? null,
    highest: resultSheet.highest ?? null,
    names,
  };
  const sheet = { activityId, version, scale, available: activity.ectsCredits ?? 0 };
  const { nodes = [], totalCount = 0 } = enrollments ?? {};
  const filter = { scope: 'Managed', activityId, states: ATTENDED_STATES } as const;

  const actions = totalCount > 0 && (
    <>
      <Downloads list={{ activityId, filter, sortField: 'ApplicantName' }} hasFiles={false} />
      <AttendanceImportButton />
    </>
  );
  return (
    <Workspace activity={activity} tab="results" actions={actions}>
      <Panel>
        <Typography color="textSecondary">{t('sheet.intro')}</Typography>
        <Typography sx={{ fontWeight: 600 }}>
          {t('sheet.terms', {
            credits: sheet.available.toLocaleString(i18n.language),
            scale: describeScale(scale) ?? t('scale.none'),
          })}
          <br />
          {t('sheet.counts', { missingCount, draftCount, releasedCount })}
        </Typography>
        <Actions>
          <DialogButton variant="outlined" label={t('scale.action')}>
            {(close) => <ScaleDialog sheet={sheet} onClose={close} />}
          </DialogButton>
          {releasedCount > 0 && badge?.status === 'Approved' && (
            <Button href={`/dashboard/activities/${activityId}/issue`}>{t('sheet.issue')}</Button>
          )}
        </Actions>
      </Panel>
      <Results totalCount={totalCount} search={search} empty={t('sheet.empty')}>
        <SheetForm
          key={`${activityId} ${search.page} ${search.pageSize}`}
          sheet={sheet}
          enrollments={nodes}
          counts={{ missingCount, draftCount }}
        />
      </Results>
    </Workspace>
  );
}
