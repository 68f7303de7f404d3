import { Button, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { asTexts, type FieldChange } from '#domain/amendments/changes.ts';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { ChangeList } from '../../amendments/ChangeList.tsx';
import { useFieldWording } from '../useFieldWording.tsx';

interface ConflictNoticeProps {
  /** What someone else has saved since the form was opened. */
  changes: FieldChange[];
  onResolve: (keepsOwnEdits: boolean) => void;
}

export function ConflictNotice({ changes, onResolve }: ConflictNoticeProps): ReactNode {
  const { t } = useTranslation('activities');
  const wording = useFieldWording();
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), []);
  return (
    <div ref={notice} tabIndex={-1}>
      <Panel title={t('conflict.title')}>
        <Typography>{t('conflict.text')}</Typography>
        <ChangeList
          wording={wording}
          changes={changes.map(({ field, before, after }) => ({
            field,
            before: asTexts(before),
            after: asTexts(after),
          }))}
        />
        <Actions>
          <Button variant="contained" onClick={() => onResolve(true)}>
            {t('conflict.merge')}
          </Button>
          <Button color="error" onClick={() => onResolve(false)}>
            {t('conflict.discard')}
          </Button>
        </Actions>
      </Panel>
    </div>
  );
}
