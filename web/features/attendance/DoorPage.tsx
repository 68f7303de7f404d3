import { Alert, Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { DoorPageQuery } from '#web/__generated__/DoorPageQuery.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { ChoiceFilter } from '#web/ui/lists/ChoiceFilter.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';
import { Page } from '#web/ui/Page.tsx';
import { CodeButton } from './CodeButton.tsx';
import { DoorDesk } from './DoorDesk.tsx';
import type { doorSearch } from './search.ts';
import { useRefresh } from './useRefresh.ts';

const query = graphql`
  query DoorPageQuery($id: ID!, $namePattern: String, $page: Int, $pageSize: Int) @preloadable {
    activity(id: $id) {
      id
      title
      viewerCanManage
      attendance {
        expectedCount
        nearestOccasionId
        occasions {
          occasionId
          title
          startsAt
          arrivedCount
          isOpen
          takesCode
        }
      }
    }
    register(
      filter: { activityId: $id, namePattern: $namePattern }
      page: $page
      first: $pageSize
    ) {
      ...DoorDesk_register
    }
  }
`;

const labelOf = ({ startsAt, title }: { startsAt: string; title: string }): string =>
  `${formatMoment(startsAt)} · ${title}`;

export function DoorPage({
  queryRef,
  search,
}: ScreenProps<DoorPageQuery, typeof doorSearch>): ReactNode {
  const { t } = useTranslation('attendance');
  const { activity, register } = usePreloadedQuery<DoorPageQuery>(query, queryRef);
  const { refresh, isBehind } = useRefresh(query, queryRef.variables);
  if (!activity) return <NotFound />;
  const { id, title, attendance, viewerCanManage } = activity;
  const [occasion] = [search.occasionId, attendance?.nearestOccasionId].flatMap(
    (wanted) => attendance?.occasions.find(({ occasionId }) => occasionId === wanted) ?? [],
  );
  if (!attendance || !occasion || !register) return <NotAllowed />;
  const at = { activityId: id, occasionId: occasion.occasionId };
  const options = attendance.occasions.map((each) => ({
    value: each.occasionId,
    label: labelOf(each),
  }));
  const actions = viewerCanManage && (
    <>
      <CodeButton at={at} label={labelOf(occasion)} takesCode={occasion.takesCode} />
      <Button href={`/dashboard/activities/${id}/attendance`}>{t('register.title')}</Button>
    </>
  );
  return (
    <Page title={title} crumb={t('door.title')} width="sm" actions={actions}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 2, alignItems: 'center' }}>
        {options.length > 1 && (
          <ChoiceFilter
            name="occasionId"
            label={t('door.meeting')}
            options={options}
            value={at.occasionId}
          />
        )}
        <Typography variant="h2" component="p" sx={{ flexBasis: '100%' }}>
          {t('door.count', { arrived: occasion.arrivedCount, total: attendance.expectedCount })}
        </Typography>
      </Box>
      {isBehind && <Alert severity="warning">{t('behind')}</Alert>}
      <DoorDesk
        register={register}
        at={at}
        isOpen={occasion.isOpen}
        search={search}
        refresh={refresh}
      />
    </Page>
  );
}
