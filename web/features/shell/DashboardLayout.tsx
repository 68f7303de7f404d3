import ExpandIcon from '@mui/icons-material/ExpandMore';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DASHBOARD_ICONS } from './dashboard-icons.ts';
import { useDashboardSections } from './dashboard-pages.ts';
import { useCurrentHref } from './navigation.ts';
import { SideLayout, SideLink } from './SideLayout.tsx';
import { useWaitingCounts } from './useWaitingCounts.ts';

export function DashboardLayout(): ReactNode {
  const { t } = useTranslation();
  const sections = useDashboardSections();
  const current = useCurrentHref(sections.flatMap(({ pages }) => pages));
  const counts = useWaitingCounts();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <SideLayout label={t('pages.dashboard')}>
      <Box sx={{ display: { md: 'none' }, px: 2, pt: 1.5 }}>
        <Button
          fullWidth
          variant="outlined"
          aria-expanded={isOpen}
          endIcon={<ExpandIcon sx={{ rotate: isOpen ? '180deg' : 'none' }} />}
          onClick={() => setIsOpen(!isOpen)}
          sx={{ justifyContent: 'space-between' }}
        >
          {t('navigation.allPages')}
        </Button>
      </Box>
      <Box
        onClick={() => setIsOpen(false)}
        sx={{ display: { xs: isOpen ? 'grid' : 'none', md: 'grid' }, gap: 2, p: { xs: 2, md: 0 } }}
      >
        {sections.map(({ name, pages }) => (
          <div key={name ?? ''} role="group" aria-labelledby={name && `section-${name}`}>
            {name && (
              <Typography
                id={`section-${name}`}
                variant="overline"
                color="textSecondary"
                sx={{ display: 'block', px: 1.5, letterSpacing: '0.06em' }}
              >
                {t(`navigation.sections.${name}`)}
              </Typography>
            )}
            {pages.map((each) => (
              <SideLink
                key={each.href}
                {...each}
                icons={DASHBOARD_ICONS}
                isCurrent={each.href === current}
                count={counts.get(each.href)}
              />
            ))}
          </div>
        ))}
      </Box>
    </SideLayout>
  );
}
