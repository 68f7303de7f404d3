import SystemIcon from '@mui/icons-material/ContrastOutlined';
import DarkIcon from '@mui/icons-material/DarkModeOutlined';
import LightIcon from '@mui/icons-material/LightModeOutlined';
import { Button, Stack } from '@mui/material';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import {
  chooseScheme,
  chosenScheme,
  onSchemeChosen,
  SCHEME_CHOICES,
} from '#web/platform/colour-scheme.ts';

const ICONS = { light: <LightIcon />, dark: <DarkIcon />, system: <SystemIcon /> };

export function SchemeSwitch(): ReactNode {
  const { t } = useTranslation();
  const chosen = useSyncExternalStore(onSchemeChosen, chosenScheme, () => 'system');
  return (
    <Stack
      role="group"
      aria-label={t('scheme.label')}
      direction="row"
      spacing={0.5}
      sx={{ alignItems: 'center' }}
    >
      {SCHEME_CHOICES.map((choice) => (
        <Button
          key={choice}
          size="small"
          color="inherit"
          aria-pressed={choice === chosen}
          startIcon={ICONS[choice]}
          onClick={() => chooseScheme(choice)}
          sx={{ px: 1.25, '&[aria-pressed=true]': { bgcolor: 'action.selected' } }}
        >
          {t(`scheme.${choice}`)}
        </Button>
      ))}
    </Stack>
  );
}
