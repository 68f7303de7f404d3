/* oxlint-disable relay/unused-fields -- the door's verdict reads them. */
import { useState } from 'react';
import { graphql } from 'react-relay';
import type { OfOccasion } from '#domain/attendance/inputs.ts';
import type { Arrival } from '#domain/attendance/schemas.ts';
import type { Problem } from '#domain/platform/errors.ts';
import type { useCheckInsRecordMutation } from '#web/__generated__/useCheckInsRecordMutation.graphql.ts';
import type { useCheckInsScanMutation } from '#web/__generated__/useCheckInsScanMutation.graphql.ts';
import type { useCheckInsUndoMutation } from '#web/__generated__/useCheckInsUndoMutation.graphql.ts';
import { createIntent } from '#web/platform/commands/intent.ts';
import { useSend } from '#web/platform/commands/useCommand.ts';

export const arrivalFields = graphql`
  fragment useCheckIns_arrival on Arrival {
    enrollmentId
    occasionId
    name
    checkedInAt
    wasAlreadyIn
    isConfirmed
  }
`;

const scanMutation = graphql`
  mutation useCheckInsScanMutation($input: CheckInScanInput!) {
    checkInScan(input: $input) {
      arrival {
        ...useCheckIns_arrival @relay(mask: false)
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const recordMutation = graphql`
  mutation useCheckInsRecordMutation($input: CheckInRecordInput!) {
    checkInRecord(input: $input) {
      arrival {
        ...useCheckIns_arrival @relay(mask: false)
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const undoMutation = graphql`
  mutation useCheckInsUndoMutation($input: CheckInUndoInput!) {
    checkInUndo(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

type Send<Input> = (input: Input, isRetry?: boolean) => Promise<readonly Problem[]>;

interface CheckIns {
  scan: Send<OfOccasion & { ticket: string }>;
  record: Send<OfOccasion & { enrollmentId: string }>;
  undo: Send<OfOccasion & { enrollmentId: string }>;
}

/** The caller refreshes the screen, so that a door's answer does not wait for that. */
export function useCheckIns(onArrival?: (arrival: Arrival) => void): CheckIns {
  const [intent] = useState(() => createIntent());
  const quietly = { intent, changesNothing: true };
  const options = {
    ...quietly,
    onDone: ({ arrival }: { arrival?: Arrival | null }) => arrival && onArrival?.(arrival),
  };
  // The key of a lost answer would replay "checked in" for someone who has been undone since.
  const afresh =
    <Input>(send: Send<Input>): Send<Input> =>
    (input, isRetry) => {
      if (!isRetry) intent.renew();
      return send(input);
    };
  return {
    scan: afresh(useSend<useCheckInsScanMutation>(scanMutation, options)),
    record: afresh(useSend<useCheckInsRecordMutation>(recordMutation, options)),
    undo: afresh(useSend<useCheckInsUndoMutation>(undoMutation, quietly)),
  };
}
