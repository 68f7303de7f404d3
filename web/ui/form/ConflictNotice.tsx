import { Box, Button, Stack, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { asTexts, type FieldChange } from '#domain/amendments/changes.ts';
import type { FieldNotes } from '#web/platform/commands/field-notes.ts';
import type { Conflict } from '#web/platform/commands/useBase.ts';
import { Actions } from '../Page.tsx';
import { Panel } from '../Panel.tsx';
import { PlainText } from '../PlainText.tsx';

/** What each changed field now holds, in the words of the form's own fields. */
function TheirValues({ changes, notes }: { changes: FieldChange[]; notes: FieldNotes }): ReactNode {
  const { t } = useTranslation();
  const shown = changes.flatMap(({ field, after }) => {
    const { label, describe = (text: string) => text } = notes.get(field) ?? {};
    const texts = asTexts(after).map((text) => describe(text) ?? t('conflict.changed'));
    return label ? [{ field, label, text: [...new Set(texts)].join(', ') }] : [];
  });
  return (
    <Stack component="dl" spacing={2} sx={{ m: 0 }}>
      {shown.map(({ field, label, text }) => (
        <div key={field}>
          <Typography component="dt" sx={{ fontWeight: 650 }}>
            {label}
          </Typography>
          <Box component="dd" sx={{ m: 0, pl: 1.5, borderLeft: 3, borderColor: 'success.main' }}>
            <PlainText>{text || t('conflict.cleared')}</PlainText>
          </Box>
        </div>
      ))}
    </Stack>
  );
}

interface ConflictNoticeProps {
  conflict: Conflict;
  notes: FieldNotes;
  showChanges?: (changes: FieldChange[]) => ReactNode;
}

export function ConflictNotice({
  conflict: { changes, resolve },
  notes,
  showChanges,
}: ConflictNoticeProps): ReactNode {
  const { t } = useTranslation();
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), []);
  return (
    <div ref={notice} tabIndex={-1}>
      <Panel title={t('conflict.title')}>
        <Typography>{t('conflict.text')}</Typography>
        {showChanges?.(changes) ?? <TheirValues changes={changes} notes={notes} />}
        <Actions>
          <Button variant="contained" onClick={() => resolve(true)}>
            {t('conflict.merge')}
          </Button>
          <Button color="error" onClick={() => resolve(false)}>
            {t('conflict.discard')}
          </Button>
        </Actions>
      </Panel>
    </div>
  );
}
