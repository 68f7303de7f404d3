import { type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Selection } from '#web/ui/lists/selection.tsx';
import { AnnouncementDialog } from '../announcements/AnnouncementDialog.tsx';

/** Writes to the rows that are selected in the surrounding `BulkList`. */
export function MessageButton({ activityId }: { activityId: string }): ReactNode {
  const { t } = useTranslation('announcements');
  const enrollmentIds = use(Selection)?.selected.map(({ id }) => id) ?? [];
  return (
    <DialogButton size="small" label={t('writeToSelected')}>
      {(close) => (
        <AnnouncementDialog activityId={activityId} enrollmentIds={enrollmentIds} onClose={close} />
      )}
    </DialogButton>
  );
}
