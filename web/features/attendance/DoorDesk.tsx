import { Alert, Box, Stack } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { OfOccasion } from '#domain/attendance/inputs.ts';
import type { DoorDesk_register$key } from '#web/__generated__/DoorDesk_register.graphql.ts';
import type { SearchOf } from '#web/platform/routing/search.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { DoorRow } from './DoorRow.tsx';
import { DoorVerdict } from './DoorVerdict.tsx';
import { Scanner } from './Scanner.tsx';
import type { doorSearch } from './search.ts';
import { useDoor } from './useDoor.ts';

const WalkInDialog = lazy(async () => ({
  default: (await import('./WalkInDialog.tsx')).WalkInDialog,
}));

const fragment = graphql`
  fragment DoorDesk_register on RegisterEntryConnection {
    totalCount
    nodes {
      enrollmentId
      ...DoorRow_entry
    }
  }
`;

interface DoorDeskProps {
  register: DoorDesk_register$key;
  at: OfOccasion;
  isOpen: boolean;
  search: SearchOf<typeof doorSearch>;
  refresh: () => Promise<void>;
}

/** The three ways in: a ticket, a name, and a walk-in. */
export function DoorDesk({ register, at, isOpen, search, refresh }: DoorDeskProps): ReactNode {
  const { t } = useTranslation('attendance');
  const { totalCount, nodes } = useFragment(fragment, register);
  const door = useDoor(at, refresh);
  return (
    <Stack spacing={2}>
      {isOpen ? <DoorVerdict door={door} /> : <Alert severity="info">{t('door.shut')}</Alert>}
      {isOpen && <Scanner onTicket={door.scan} />}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 2, '& > button': { flexGrow: 1 } }}>
        <TextFilter name="namePattern" label={t('findName')} value={search.namePattern} />
        {isOpen && (
          <DialogButton variant="outlined" label={t('walkIn.action')}>
            {(close) => <WalkInDialog at={at} onArrival={door.showArrival} onClose={close} />}
          </DialogButton>
        )}
      </Box>
      <Results
        totalCount={totalCount}
        search={search}
        empty={t(search.namePattern ? 'nobodyNamed' : 'nobody')}
      >
        <Rows>
          {nodes.map((entry) => (
            <DoorRow
              key={entry.enrollmentId}
              entry={entry}
              occasionId={at.occasionId}
              door={isOpen ? door : null}
            />
          ))}
        </Rows>
      </Results>
    </Stack>
  );
}
