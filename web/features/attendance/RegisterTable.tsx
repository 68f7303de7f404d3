/* oxlint-disable relay/unused-fields -- the rows read the rest of an occasion. */
import { Card, Link, Table, TableBody, TableHead } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { RegisterTable_attendance$key } from '#web/__generated__/RegisterTable_attendance.graphql.ts';
import type { RegisterTable_register$key } from '#web/__generated__/RegisterTable_register.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { RegisterRow } from './RegisterRow.tsx';

const fragment = graphql`
  fragment RegisterTable_attendance on Attendance {
    requiredCount
    expectedCount
    occasions {
      occasionId
      title
      startsAt
      arrivedCount
      isOpen
    }
  }
`;

const registerFragment = graphql`
  fragment RegisterTable_register on RegisterEntryConnection {
    nodes {
      enrollmentId
      ...RegisterRow_entry
    }
  }
`;

/** The cells are plain elements, since a page can have 5,000. The names stay while the meetings scroll. */
const GRID = {
  '& th, & td': {
    px: 1,
    py: 0.75,
    borderBottom: 1,
    borderColor: 'divider',
    textAlign: 'center',
    fontSize: 14,
    overflowWrap: 'normal',
  },
  '& thead th': { color: 'text.secondary', fontSize: 12, fontWeight: 500, verticalAlign: 'bottom' },
  '& thead a': {
    display: 'block',
    maxWidth: 84,
    mx: 'auto',
    py: 0.5,
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  },
  '& tr > :first-of-type:is(th)': {
    position: 'sticky',
    left: 0,
    minWidth: { xs: 130, md: 200 },
    pl: 2,
    bgcolor: 'background.paper',
    textAlign: 'left',
    fontWeight: 650,
  },
  '& input': {
    width: 24,
    height: 24,
    m: 0,
    verticalAlign: 'middle',
    accentColor: 'var(--mui-palette-primary-main)',
  },
};

interface RegisterTableProps {
  activityId: string;
  attendance: RegisterTable_attendance$key;
  register: RegisterTable_register$key;
}

export function RegisterTable({ activityId, attendance, register }: RegisterTableProps): ReactNode {
  const { t } = useTranslation('attendance');
  const { occasions, requiredCount, expectedCount } = useFragment(fragment, attendance);
  const { nodes: entries } = useFragment(registerFragment, register);
  return (
    <Card sx={{ overflowX: 'auto' }}>
      <Table aria-label={t('register.title')} sx={GRID}>
        <TableHead>
          <tr>
            <th scope="col">{t('register.name')}</th>
            <th scope="col">{t('register.attended')}</th>
            <th scope="col">{t('proposal.title')}</th>
            {occasions.map(({ occasionId, title, startsAt, arrivedCount }) => (
              <th key={occasionId} scope="col">
                <Link href={`/door/${activityId}?occasionId=${occasionId}`} title={title}>
                  {title}
                </Link>
                <div>{formatDay(startsAt)}</div>
                {`${arrivedCount}/${expectedCount}`}
              </th>
            ))}
          </tr>
        </TableHead>
        <TableBody>
          {entries.map((entry) => (
            <RegisterRow
              key={entry.enrollmentId}
              entry={entry}
              activityId={activityId}
              occasions={occasions}
              requiredCount={requiredCount}
            />
          ))}
        </TableBody>
      </Table>
    </Card>
  );
}
