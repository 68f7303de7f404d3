import CodeIcon from '@mui/icons-material/CodeOutlined';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DialogButton } from '#web/ui/DialogButton.tsx';

const EmbedDialog = lazy(async () => ({
  default: (await import('./EmbedDialog.tsx')).EmbedDialog,
}));

/** `search` holds the finder's values as it has read them, so without any junk. */
export function EmbedButton({ search }: { search: Record<string, unknown> }): ReactNode {
  const { t } = useTranslation('activities');
  return (
    <DialogButton label={t('embed.action')} startIcon={<CodeIcon />}>
      {(close) => <EmbedDialog search={search} onClose={close} />}
    </DialogButton>
  );
}
