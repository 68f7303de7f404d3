import { Alert, Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Duties_query$key } from '#web/__generated__/Duties_query.graphql.ts';
import { LinkRow } from '#web/ui/lists/LinkRow.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { DUTY_PAGES } from './duty-pages.ts';

const fragment = graphql`
  fragment Duties_query on Query {
    duties @required(action: THROW) {
      kind
      count
    }
  }
`;

/** The work that waits for the viewer, the most urgent first. */
export function Duties({ query }: { query: Duties_query$key }): ReactNode {
  const { t } = useTranslation('home');
  const { duties } = useFragment(fragment, query);
  if (duties.length === 0) return <Alert severity="success">{t('duties.none')}</Alert>;
  return (
    <Rows>
      {duties.map(({ kind, count }, place) => (
        <LinkRow
          key={kind}
          href={DUTY_PAGES[kind]}
          isUrgent={place === 0}
          icon={
            <Box component="b" sx={{ fontSize: count > 999 ? 12 : 17, whiteSpace: 'nowrap' }}>
              {count}
            </Box>
          }
          title={t(`duties.${kind}`)}
        />
      ))}
    </Rows>
  );
}
