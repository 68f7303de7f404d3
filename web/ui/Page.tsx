import { Box, Breadcrumbs, Container, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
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
  width?: 'sm' | 'md' | 'lg';
  children?: ReactNode;
}

/** A button without an edge looks adrift beside a heading, and out of line beneath one. */
const QUIET_BUTTONS = {
  '& .MuiButton-text': { border: 1, borderColor: 'divider', px: '15px', py: '5px' },
};

/** The frame of a screen: its window title, breadcrumbs and heading. */
export function Page({
  title,
  intro,
  parents = [],
  crumb = title,
  tab,
  actions,
  width = 'lg',
  children,
}: PageProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Container maxWidth={width} sx={{ pt: 3, pb: 8 }}>
      <WindowTitle title={title} />
      <Breadcrumbs aria-label={t('breadcrumbs')} sx={{ typography: 'body2', mb: 2 }}>
        {[{ label: t('pages.home'), href: '/' }, ...parents].map(({ label, href }) => (
          <Link
            key={href}
            href={href}
            color="inherit"
            underline="hover"
            sx={{ display: 'block', py: 0.25 }}
          >
            {label}
          </Link>
        ))}
        {tab && <span>{crumb}</span>}
        <span aria-current="page">{tab ?? crumb}</span>
      </Breadcrumbs>
      <Stack direction="row" spacing={2} sx={{ mb: 4, flexWrap: 'wrap', alignItems: 'center' }}>
        <Box sx={{ flex: '1 1 320px' }}>
          <Typography variant="h1">{title}</Typography>
          {intro && (
            <Typography color="textSecondary" sx={{ mt: 1, maxWidth: 720 }}>
              {intro}
            </Typography>
          )}
        </Box>
        {actions && (
          <Box sx={QUIET_BUTTONS}>
            <Actions>{actions}</Actions>
          </Box>
        )}
      </Stack>
      <Stack spacing={3}>{children}</Stack>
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
