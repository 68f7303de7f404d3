import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { TicketPageQuery } from '#web/__generated__/TicketPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { useMeetingFacts } from '../timetable/useMeetingFacts.ts';
import { CodeForm } from './CodeForm.tsx';
import { formatArrival } from './times.ts';
import { useRefresh } from './useRefresh.ts';

const query = graphql`
  query TicketPageQuery($id: ID!) @preloadable {
    activity(id: $id) {
      id
      title
      timeZone
      viewerEnrollment {
        ticket {
          picture
          holderName
          takesCode
          requiredCount
          occasions {
            occasionId
            title
            startsAt
            checkedInAt
          }
        }
      }
    }
  }
`;

export function TicketPage({ queryRef }: ScreenProps<TicketPageQuery>): ReactNode {
  const { t } = useTranslation('attendance');
  const { activity } = usePreloadedQuery<TicketPageQuery>(query, queryRef);
  useRefresh(query, queryRef.variables);
  const factsOf = useMeetingFacts(activity?.timeZone ?? 'UTC');
  if (!activity) return <NotFound />;
  const [ticket, href] = [activity.viewerEnrollment?.ticket, `/activities/${activity.id}`];
  if (!ticket) {
    return (
      <Notice title={t('ticket.none')} text={t('ticket.noneText')}>
        <Button variant="contained" href={href}>
          {t('ticket.seeActivity')}
        </Button>
      </Notice>
    );
  }
  const { occasions, requiredCount } = ticket;
  const attended = occasions.filter(({ checkedInAt }) => checkedInAt).length;
  return (
    <Page title={t('ticket.title')} parents={[{ label: activity.title, href }]} width="sm">
      {ticket.takesCode && <CodeForm activityId={activity.id} />}
      <Panel>
        <Box
          component="img"
          src={ticket.picture}
          alt={t('ticket.picture')}
          sx={{ width: 270, maxWidth: '100%', alignSelf: 'center', imageRendering: 'pixelated' }}
        />
        <Box sx={{ textAlign: 'center' }}>
          <Typography variant="h3" component="p">
            {ticket.holderName}
          </Typography>
          <Typography color="textSecondary">{activity.title}</Typography>
        </Box>
      </Panel>
      <Box>
        <Typography variant="h3" component="h2">
          {t('ticket.attendance')}
        </Typography>
        {occasions.length > 1 && (
          <Typography color="textSecondary">
            {t('ticket.attended', { attended, total: occasions.length })}{' '}
            {requiredCount && t('ticket.required', { required: requiredCount })}
          </Typography>
        )}
      </Box>
      <Rows>
        {occasions.map(({ occasionId, title, startsAt, checkedInAt }) => (
          <Row
            key={occasionId}
            title={title}
            details={factsOf({ startsAt })}
            status={
              checkedInAt && (
                <StatusChip
                  tone="success"
                  label={t('door.inAt', { time: formatArrival(checkedInAt) })}
                />
              )
            }
          />
        ))}
      </Rows>
    </Page>
  );
}
