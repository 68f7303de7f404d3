import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { AttendancePageQuery } from '#web/__generated__/AttendancePageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { EmptyState, Results } from '#web/ui/lists/Results.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';
import { Workspace } from '../selection/Workspace.tsx';
import { ProposalPanel } from './ProposalPanel.tsx';
import { RegisterTable } from './RegisterTable.tsx';
import { RulesForm } from './RulesForm.tsx';
import type { registerSearch } from './search.ts';

const query = graphql`
  query AttendancePageQuery($id: ID!, $namePattern: String, $page: Int, $pageSize: Int)
  @preloadable {
    activity(id: $id) {
      id
      viewerCanManage
      attendance {
        requiredCount
        occasions {
          __typename
        }
        ...RegisterTable_attendance
        ...RulesForm_attendance
      }
      ...Workspace_activity
      ...ProposalPanel_activity
    }
    register(
      filter: { activityId: $id, namePattern: $namePattern }
      page: $page
      first: $pageSize
    ) {
      totalCount
      ...RegisterTable_register
    }
  }
`;

export function AttendancePage({
  queryRef,
  search,
}: ScreenProps<AttendancePageQuery, typeof registerSearch>): ReactNode {
  const { t } = useTranslation('attendance');
  const { activity, register } = usePreloadedQuery<AttendancePageQuery>(query, queryRef);
  if (!activity) return <NotFound />;
  if (!activity.viewerCanManage) return <NotAllowed />;
  const { id, attendance } = activity;
  if (!attendance || !register) {
    return (
      <Workspace activity={activity} tab="attendance">
        <EmptyState text={t('register.notYet')} />
      </Workspace>
    );
  }
  const [total, required] = [attendance.occasions.length, attendance.requiredCount];
  const label = t(total > 1 ? 'rules.title' : 'rules.helpers');
  const actions = (
    <>
      <DialogButton label={label}>
        {(close) => (
          <RulesForm activityId={id} attendance={attendance} label={label} onClose={close} />
        )}
      </DialogButton>
      <Button variant="contained" href={`/door/${id}`}>
        {t('door.open')}
      </Button>
    </>
  );
  return (
    <Workspace activity={activity} tab="attendance" actions={actions}>
      <ProposalPanel activity={activity} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 2, alignItems: 'center' }}>
        <TextFilter name="namePattern" label={t('findName')} value={search.namePattern} />
        {total > 1 && (
          <Typography color="textSecondary" sx={{ flex: '3 1 280px' }}>
            {required ? t('register.minimum', { required, total }) : t('register.noMinimum')}
          </Typography>
        )}
      </Box>
      <Results
        totalCount={register.totalCount}
        search={search}
        empty={t(search.namePattern ? 'nobodyNamed' : 'nobody')}
      >
        <RegisterTable activityId={id} attendance={attendance} register={register} />
      </Results>
    </Workspace>
  );
}
