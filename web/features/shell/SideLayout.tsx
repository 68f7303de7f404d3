import ExpandIcon from '@mui/icons-material/ExpandMore';
import { Box, Button, ListItemButton, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router';
import { type Destination, type Section, useCurrentHref } from './navigation.ts';

/** More pages than this are shown under their sections' names, and fold away on a phone. */
const SHORT_LIST = 5;

const ITEM = { borderRadius: 1, typography: 'body2', fontWeight: 600, py: 1 };

function Links({ pages, current }: { pages: Destination[]; current?: string }): ReactNode {
  const { t } = useTranslation();
  return pages.map(({ href, page }) => (
    <ListItemButton
      key={href}
      href={href}
      selected={href === current}
      aria-current={href === current && 'page'}
      sx={ITEM}
    >
      {t(`pages.${page}`)}
    </ListItemButton>
  ));
}

function Sections({ sections, current }: { sections: Section[]; current?: string }): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        fullWidth
        variant="outlined"
        aria-expanded={isOpen}
        endIcon={<ExpandIcon sx={{ rotate: isOpen ? '180deg' : 'none' }} />}
        onClick={() => setIsOpen(!isOpen)}
        sx={{ display: { md: 'none' }, justifyContent: 'space-between' }}
      >
        {t('navigation.allPages')}
      </Button>
      <Box
        onClick={() => setIsOpen(false)}
        sx={{ display: { xs: isOpen ? 'grid' : 'none', md: 'grid' }, gap: 2, pt: { xs: 1, md: 0 } }}
      >
        {sections.map(({ name, pages }) => (
          <div key={name ?? ''} role="group" aria-labelledby={name && `section-${name}`}>
            {name && (
              <Typography
                id={`section-${name}`}
                variant="overline"
                color="textSecondary"
                sx={{ display: 'block', px: 2, letterSpacing: '0.06em' }}
              >
                {t(`navigation.sections.${name}`)}
              </Typography>
            )}
            <Links pages={pages} current={current} />
          </div>
        ))}
      </Box>
    </>
  );
}

/** A zone's pages with its own navigation: at the side, or above them on a phone. */
export function SideLayout({ label, sections }: { label: string; sections: Section[] }): ReactNode {
  const pages = sections.flatMap((section) => section.pages);
  const current = useCurrentHref(pages);
  return (
    <Box
      sx={{
        display: 'flex',
        flexDirection: { xs: 'column', md: 'row' },
        maxWidth: 'xl',
        mx: 'auto',
      }}
    >
      <Box
        component="nav"
        aria-label={label}
        sx={{ flex: 'none', width: { md: 248 }, px: 2, pt: { xs: 2, md: 3 }, pb: { md: 4 } }}
      >
        {pages.length > SHORT_LIST ? (
          <Sections sections={sections} current={current} />
        ) : (
          <Box
            sx={{
              display: 'grid',
              gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, auto)', md: '1fr' },
              gap: 0.5,
            }}
          >
            <Links pages={pages} current={current} />
          </Box>
        )}
      </Box>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Outlet />
      </Box>
    </Box>
  );
}
