import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GraphQLTaggedNode } from 'relay-runtime';
import { TABLE_FORMATS } from '#domain/spreadsheets/vocabulary.ts';
import { OPENING } from '#web/platform/commands/download.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { currentLanguage } from '#web/platform/i18n/setup.ts';

interface Exported {
  userErrors?: readonly object[];
  download?: { url: string } | null;
}

interface TableDownloadsProps {
  /** Selects `download { url }` and `command_errors`. */
  mutation: GraphQLTaggedNode;
  /** Its input, beside the format and the language. */
  list: object;
}

/** A button for each kind of table file. */
export function TableDownloads({ mutation, list }: TableDownloadsProps): ReactNode {
  const { t } = useTranslation('spreadsheets');
  const [getTable, isGetting] = useCommand<{
    variables: { input: object };
    response: Record<string, Exported>;
  }>(mutation, OPENING);
  return TABLE_FORMATS.map((format) => (
    <Button
      key={format}
      startIcon={<DownloadIcon />}
      disabled={isGetting}
      aria-label={t('download', { format: format.toUpperCase() })}
      onClick={() => getTable({ ...list, format, language: currentLanguage() })}
    >
      {format.toUpperCase()}
    </Button>
  ));
}
