import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { type OfOccasion, walkInInput } from '#domain/attendance/inputs.ts';
import type { Arrival } from '#domain/attendance/schemas.ts';
import type { WalkInDialogMutation } from '#web/__generated__/WalkInDialogMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { personPicker } from '../users/personPicker.ts';

const mutation = graphql`
  mutation WalkInDialogMutation($input: CheckInAdmitWalkInInput!) {
    checkInAdmitWalkIn(input: $input) {
      arrival {
        ...useCheckIns_arrival @relay(mask: false)
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

interface WalkInDialogProps {
  at: OfOccasion;
  onArrival: (arrival: Arrival) => void;
  onClose: () => void;
}

export function WalkInDialog({ at, onArrival, onClose }: WalkInDialogProps): ReactNode {
  const { t } = useTranslation('attendance');
  const form = useCommandForm<WalkInDialogMutation>({
    mutation,
    schema: walkInInput,
    values: { userId: null },
    fixed: at,
    isFleeting: true,
    changesNothing: true,
    onDone({ arrival }) {
      if (arrival) onArrival(arrival);
      onClose();
    },
  });
  const texts = { title: t('walkIn.action'), submitLabel: t('walkIn.submit') };
  return (
    <FormDialog {...texts} form={form} onClose={onClose}>
      <PickerInput
        name="userId"
        source={personPicker}
        label={t('walkIn.person')}
        hint={t('walkIn.hint')}
        required
      />
    </FormDialog>
  );
}
