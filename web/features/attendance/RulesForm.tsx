import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { attendanceSetInput } from '#domain/attendance/inputs.ts';
import type { RulesForm_attendance$key } from '#web/__generated__/RulesForm_attendance.graphql.ts';
import type { RulesFormMutation } from '#web/__generated__/RulesFormMutation.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import { FormDialog } from '#web/ui/form/FormDialog.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { PickerInput } from '#web/ui/form/PickerInput.tsx';
import { personPicker } from '../users/personPicker.ts';

const fragment = graphql`
  fragment RulesForm_attendance on Attendance {
    version
    minimumPercent
    occasions {
      __typename
    }
    helpers {
      id
    }
  }
`;

const mutation = graphql`
  mutation RulesFormMutation($input: AttendanceSetInput!) {
    attendanceSet(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

interface RulesFormProps {
  activityId: string;
  attendance: RulesForm_attendance$key;
  label: string;
  onClose: () => void;
}

export function RulesForm({ activityId, attendance, label, onClose }: RulesFormProps): ReactNode {
  const { t } = useTranslation(['attendance', 'common']);
  const { version, minimumPercent, occasions, helpers } = useFragment(fragment, attendance);
  const form = useCommandForm<RulesFormMutation>({
    mutation,
    schema: attendanceSetInput,
    values: { minimumPercent, helperIds: helpers?.map(({ id }) => id) ?? [] },
    fixed: { activityId, expectedVersion: version },
    success: t('common:form.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog title={label} submitLabel={t('common:save')} form={form} onClose={onClose}>
      {occasions.length > 1 && (
        <NumberInput
          name="minimumPercent"
          label={t('rules.minimum')}
          hint={t('rules.minimumHint')}
        />
      )}
      <PickerInput
        name="helperIds"
        label={t('rules.helpers')}
        source={personPicker}
        hint={t('rules.helpersHint')}
      />
    </FormDialog>
  );
}
