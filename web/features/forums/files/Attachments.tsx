import FileIcon from '@mui/icons-material/DescriptionOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { Attachment } from '#domain/files/contract.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { Actions } from '#web/ui/Page.tsx';
import { formatSize } from './size.ts';

export function Attachments({ files }: { files: readonly Attachment[] }): ReactNode {
  const language = useLanguage();
  return (
    <Actions>
      {files.map(({ fileId, name, size, url }) => (
        <Button
          key={fileId}
          component="a"
          href={url}
          variant="outlined"
          size="small"
          startIcon={<FileIcon />}
          sx={{ overflowWrap: 'anywhere', textAlign: 'left' }}
        >
          {name} · {formatSize(size, language)}
        </Button>
      ))}
    </Actions>
  );
}
