import SavedIcon from '@mui/icons-material/BookmarkBorder';
import PostIcon from '@mui/icons-material/ForumOutlined';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { OwnHome_query$key } from '#web/__generated__/OwnHome_query.graphql.ts';
import { formatDate, formatDay } from '#web/platform/i18n/dates.ts';
import { Boundaries } from '#web/ui/Boundaries.tsx';
import { LinkRow } from '#web/ui/lists/LinkRow.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { Shelf } from '#web/ui/Shelf.tsx';
import { Agenda } from './Agenda.tsx';
import { Suggested } from './Suggested.tsx';

const fragment = graphql`
  fragment OwnHome_query on Query {
    viewer {
      name
    }
    savedActivities(first: 5, filter: { hasDeadline: true }) {
      nodes {
        id
        title
        applicationStatus
        offerStartDate
        offerEndDate
      }
    }
    discussions {
      id
      title
      lastInteractionAt
      community {
        name
      }
    }
    ...Agenda_query
    ...Suggested_query
  }
`;

const COLUMNS = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(380px, 100%), 1fr))',
  gap: 4,
  '&:empty': { display: 'none' },
};

/** The top of the home page for someone who is signed in. */
export function OwnHome({ query }: { query: OwnHome_query$key }): ReactNode {
  const { t } = useTranslation(['home', 'activities', 'site']);
  const data = useFragment(fragment, query);
  return (
    <Boundaries>
      <Stack
        direction="row"
        spacing={2}
        sx={{ mb: -2, flexWrap: 'wrap', justifyContent: 'space-between', alignItems: 'center' }}
      >
        <Typography variant="h1">{t('greeting', { name: data.viewer?.name })}</Typography>
        <Button variant="contained" href="/activities?isOpenToMe=true">
          {t('site:home.findActivity')}
        </Button>
      </Stack>
      <Agenda query={data} />
      <Box sx={COLUMNS}>
        <Shelf title={t('deadlines')} href="/saved" as={Rows}>
          {data.savedActivities?.nodes.map(
            ({ id, title, applicationStatus, offerStartDate, offerEndDate }) => (
              <LinkRow
                key={id}
                href={`/activities/${id}`}
                icon={<SavedIcon />}
                title={title}
                detail={
                  applicationStatus === 'NotYetOpen'
                    ? t('activities:availability.NotYetOpen', {
                        date: formatDate(offerStartDate ?? ''),
                      })
                    : t('activities:availability.Open', { date: formatDate(offerEndDate ?? '') })
                }
              />
            ),
          )}
        </Shelf>
        <Shelf title={t('discussions')} href="/communities?myCommunitiesOnly=true" as={Rows}>
          {data.discussions?.map(({ id, title, community, lastInteractionAt }) => (
            <LinkRow
              key={id}
              href={threadPath(id)}
              icon={<PostIcon />}
              title={title}
              detail={`${community?.name} · ${formatDay(lastInteractionAt)}`}
            />
          ))}
        </Shelf>
      </Box>
      <Suggested query={data} />
    </Boundaries>
  );
}
