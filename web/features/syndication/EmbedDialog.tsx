import {
  Alert,
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  MenuItem,
  TextField,
  Typography,
} from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { markup } from '#common/markup.ts';
import { firstUiLanguage, LANGUAGE_NAMES, UI_LANGUAGES } from '#domain/platform/languages.ts';
import { colourInput } from '#domain/site/settings.ts';
import { EMBED_PATH, FEED_PATH } from '#domain/syndication/vocabulary.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { DialogHeading } from '#web/ui/DialogHeading.tsx';
import { Columns } from '#web/ui/Panel.tsx';

const isPersonal = ([name, value]: [string, unknown]): boolean =>
  (name === 'isOpenToMe' && value === true) || value === 'MyCommunities';
/** The calendar's month is a view, and a list that kept it would soon be out of date. */
const OF_THIS_VISIT = new Set(['page', 'month']);

function addressOf(path: string, values: [string, unknown][]): string {
  const search = new URLSearchParams(values.map(([name, value]) => [name, String(value)]));
  return `${location.origin}${path}?${search.toString().replaceAll('%2C', ',')}`;
}

export function EmbedDialog({
  search,
  onClose,
}: {
  search: Record<string, unknown>;
  onClose: () => void;
}): ReactNode {
  const { t, i18n } = useTranslation(['activities', 'common', 'errors']);
  const [inAddress] = useSearchParams();
  const [language, setLanguage] = useState<string>(firstUiLanguage([i18n.language]));
  const [typed, setTyped] = useState('');
  const colour = colourInput.safeParse(typed.trim().replace(/^#?/, '#')).data;
  const isColourBad = typed.trim() !== '' && !colour;

  const chosen = Object.entries(search).filter(
    ([name, value]) => value !== undefined && inAddress.has(name) && !OF_THIS_VISIT.has(name),
  );
  const values: [string, unknown][] = [
    ...chosen.filter((each) => !isPersonal(each)),
    ['lng', language],
  ];
  const frame = addressOf(EMBED_PATH, colour ? [...values, ['colour', colour.slice(1)]] : values);
  const snippet = markup`<iframe src="${frame}" title="${t('embed.frame')}" width="100%" height="600" loading="lazy" style="border:0"></iframe>`;

  return (
    <Dialog open onClose={onClose} maxWidth="md">
      <DialogHeading title={t('embed.title')} />
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2.5 }}>
        <Typography color="textSecondary">{t('embed.intro')}</Typography>
        {chosen.some(isPersonal) && <Alert severity="info">{t('embed.personal')}</Alert>}
        <Columns>
          <TextField
            select
            label={t('embed.language')}
            value={language}
            onChange={({ target }) => setLanguage(target.value)}
          >
            {UI_LANGUAGES.map((each) => (
              <MenuItem key={each} value={each}>
                {LANGUAGE_NAMES[each]}
              </MenuItem>
            ))}
          </TextField>
          <TextField
            label={t('embed.colour')}
            placeholder="#2f43c4"
            value={typed}
            error={isColourBad}
            helperText={isColourBad && t('errors:COLOUR_UNREADABLE')}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Columns>
        <CopyField label={t('embed.snippet')} value={snippet.source} />
        <CopyField label={t('embed.feed')} value={addressOf(FEED_PATH, values)} />
        <Box
          component="iframe"
          // A new frame, since a new address in the old one would add a step to Back.
          key={frame}
          src={frame}
          title={t('embed.preview')}
          sx={{ width: 1, height: 320, border: 1, borderColor: 'divider', borderRadius: 2 }}
        />
      </DialogContent>
      <DialogActions sx={{ p: 2 }}>
        <Button onClick={onClose}>{t('common:close')}</Button>
      </DialogActions>
    </Dialog>
  );
}
