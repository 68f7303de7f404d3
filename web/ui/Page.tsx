import { Box, Container, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Boundaries } from './Boundaries.tsx';
import { WindowTitle } from './WindowTitle.tsx';

export interface Crumb {
  label: string;
  href: string;
}

interface PageProps {
  title: string;
  intro?: ReactNode;
  /** The pages between Home and this one. */
  parents?: Crumb[];
  /** This page's name in the breadcrumbs, when that is not its title. */
  crumb?: string;
  /** The open tab, which ends the breadcrumbs. */
  tab?: string;
  actions?: ReactNode;
  /** In place of the heading, intro and actions. It has the page's `h1`. */
  hero?: ReactNode;
  width?: 'sm' | 'md' | 'lg';
  children?: ReactNode;
}

/** A button without an edge looks adrift beside a heading, and out of line beneath one. */
const QUIET_BUTTONS = {
  '& .MuiButton-text': { border: 1, borderColor: 'divider', px: '15px', py: '5px' },
};

/** Each slash belongs to the crumb before it, so that no line begins with one. It is not read aloud. */
const TRAIL = {
  display: 'flex',
  flexWrap: 'wrap',
  m: 0,
  mb: { xs: 1, sm: 2 },
  p: 0,
  typography: 'body2',
  color: 'text.secondary',
  '& li': { display: 'flex', alignItems: 'baseline' },
  '& li:not(:last-child)::after': { content: '"/" / ""', mx: 1 },
  // The heading repeats it, and a long one would wrap differently once the font comes.
  '& li:last-child': { flex: '1 1 6em', minWidth: 0 },
  '& [aria-current]': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  alignItems: 'baseline',
};

/** On a phone, buttons share the width, where they would otherwise wrap into a ragged stack. */
export const FILLING_BUTTONS = {
  '@media (width < 600px)': { width: '100%', '& .MuiButton-root': { flexGrow: 1 } },
};

/** The frame of a screen: its window title, breadcrumbs and heading. */
export function Page({
  title,
  intro,
  parents = [],
  crumb = title,
  tab,
  actions,
  hero,
  width = 'lg',
  children,
}: PageProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Container maxWidth={width} sx={{ pt: { xs: 1.5, sm: 3 }, pb: 8 }}>
      <WindowTitle title={title} />
      <nav aria-label={t('breadcrumbs')}>
        <Box component="ol" sx={TRAIL}>
          {[{ label: t('pages.home'), href: '/' }, ...parents].map(({ label, href }) => (
            <li key={href}>
              <Link href={href} color="inherit" underline="hover" sx={{ py: 0.25 }}>
                {label}
              </Link>
            </li>
          ))}
          {tab && <li>{crumb}</li>}
          <li>
            <span aria-current="page">{tab ?? crumb}</span>
          </li>
        </Box>
      </nav>
      {hero ?? (
        <Stack
          direction="row"
          spacing={2}
          sx={{ mb: { xs: 2.5, sm: 4 }, flexWrap: 'wrap', alignItems: 'center' }}
        >
          <Box sx={{ flex: '1 1 320px' }}>
            <Typography variant="h1">{title}</Typography>
            {intro && (
              <Typography color="textSecondary" sx={{ mt: 1, maxWidth: 720 }}>
                {intro}
              </Typography>
            )}
          </Box>
          {actions && (
            <Box sx={[QUIET_BUTTONS, FILLING_BUTTONS]}>
              <Actions>{actions}</Actions>
            </Box>
          )}
        </Stack>
      )}
      <Stack spacing={3}>
        <Boundaries>{children}</Boundaries>
      </Stack>
    </Container>
  );
}

/** Buttons or chips in a row that wraps. */
export function Actions({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack
      direction="row"
      spacing={1}
      sx={{ flexWrap: 'wrap', alignItems: 'center', '&:empty': { display: 'none' } }}
    >
      {children}
    </Stack>
  );
}
