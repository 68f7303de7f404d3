import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { DoorRow_entry$key } from '#web/__generated__/DoorRow_entry.graphql.ts';
import { Row } from '#web/ui/lists/Rows.tsx';
import { formatArrival } from './times.ts';
import type { Door } from './useDoor.ts';

const fragment = graphql`
  fragment DoorRow_entry on RegisterEntry {
    enrollmentId
    name
    institutionName
    isConfirmed
    checkIns {
      occasionId
      checkedInAt
    }
  }
`;

interface DoorRowProps {
  entry: DoorRow_entry$key;
  occasionId: string;
  /** Null while it is shut. */
  door: Door | null;
}

export function DoorRow({ entry, occasionId, door }: DoorRowProps): ReactNode {
  const { t } = useTranslation('attendance');
  const { enrollmentId, name, institutionName, isConfirmed, checkIns } = useFragment(
    fragment,
    entry,
  );
  const person = { enrollmentId, name };
  const checkIn = checkIns.find((each) => each.occasionId === occasionId);
  const action = t(checkIn ? 'door.undo' : 'door.checkIn');
  return (
    <Row
      title={name}
      details={[
        checkIn && t('door.inAt', { time: formatArrival(checkIn.checkedInAt) }),
        institutionName,
        !isConfirmed && t('unconfirmed'),
      ]}
      actions={
        door && (
          <Button
            variant={checkIn ? 'text' : 'outlined'}
            aria-label={`${action}: ${name}`}
            onClick={() => (checkIn ? door.undo(person) : door.record(person))}
          >
            {action}
          </Button>
        )
      }
    />
  );
}
