import { TableCell, TableRow, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { RegisterRow_entry$key } from '#web/__generated__/RegisterRow_entry.graphql.ts';
import { showToast } from '#web/platform/commands/notices.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { useCheckIns } from './useCheckIns.ts';

const fragment = graphql`
  fragment RegisterRow_entry on RegisterEntry {
    enrollmentId
    name
    institutionName
    isConfirmed
    participated
    checkIns {
      occasionId
      checkedInAt
    }
  }
`;

interface RegisterRowProps {
  entry: RegisterRow_entry$key;
  activityId: string;
  occasions: readonly { occasionId: string; title: string; startsAt: string; isOpen: boolean }[];
  requiredCount?: number | null;
}

export function RegisterRow({
  entry,
  activityId,
  occasions,
  requiredCount,
}: RegisterRowProps): ReactNode {
  const { t } = useTranslation('attendance');
  const { enrollmentId, name, participated, checkIns, ...person } = useFragment(fragment, entry);
  const { record, undo } = useCheckIns();
  const { revalidate } = useRevalidator();
  // What was ticked and is still on its way, by occasion.
  const [sent, setSent] = useState<Record<string, boolean | undefined>>({});
  const cameAt = new Map(checkIns.map(({ occasionId, checkedInAt }) => [occasionId, checkedInAt]));

  async function mark(occasionId: string, isPresent: boolean): Promise<void> {
    if (sent[occasionId] !== undefined) return;
    setSent((others) => ({ ...others, [occasionId]: isPresent }));
    const [problem] = await (isPresent ? record : undo)({ activityId, occasionId, enrollmentId });
    if (problem) showToast('error', translateProblem(problem));
    if (problem?.code !== 'UNAVAILABLE') await revalidate();
    setSent((others) => ({ ...others, [occasionId]: undefined }));
  }

  let standing: ReactNode = null;
  if (!person.isConfirmed) standing = <StatusChip tone="warning" label={t('unconfirmed')} />;
  else if (typeof participated === 'boolean') {
    const label = t(participated ? 'register.participated' : 'register.absent');
    standing = <StatusChip tone={participated ? 'success' : 'error'} label={label} />;
  } else if (requiredCount) {
    const missing = requiredCount - checkIns.length;
    const toCome = occasions.filter(({ isOpen }) => !isOpen).length;
    if (missing <= 0) standing = t('register.enough');
    else standing = t(missing > toCome ? 'register.tooFew' : 'register.needs', { missing });
  }

  return (
    <TableRow>
      <TableCell component="th" scope="row">
        {name}
        <Typography variant="caption" color="textSecondary" component="div">
          {person.institutionName}
        </Typography>
      </TableCell>
      <td>{`${checkIns.length}/${occasions.length}`}</td>
      <td>{standing}</td>
      {occasions.map(({ occasionId, title, startsAt, isOpen }) => {
        const moment = cameAt.get(occasionId);
        return (
          <td key={occasionId}>
            <input
              type="checkbox"
              aria-label={`${name}: ${title}, ${formatMoment(startsAt)}`}
              title={moment && t('door.inAt', { time: formatMoment(moment) })}
              checked={sent[occasionId] ?? !!moment}
              disabled={!isOpen}
              onChange={({ target }) => void mark(occasionId, target.checked)}
            />
          </td>
        );
      })}
    </TableRow>
  );
}
