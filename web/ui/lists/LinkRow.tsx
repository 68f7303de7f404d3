import ChevronIcon from '@mui/icons-material/ChevronRight';
import { Box, CardActionArea, Typography } from '@mui/material';
import type { ReactNode } from 'react';

interface LinkRowProps {
  href: string;
  title: ReactNode;
  detail?: ReactNode;
  icon: ReactNode;
  /** For what cannot wait. */
  isUrgent?: boolean;
}

const TILE = {
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: 44,
  height: 44,
  borderRadius: 1.2,
};

/** A row of `Rows` that is one link. */
export function LinkRow({ href, title, detail, icon, isUrgent }: LinkRowProps): ReactNode {
  return (
    <li>
      <CardActionArea
        href={href}
        sx={{
          display: 'flex',
          gap: 2,
          px: 2,
          py: 1.5,
          borderRadius: 0,
          '&&&': { outlineOffset: -3 },
        }}
      >
        <Box
          sx={[
            TILE,
            isUrgent
              ? { bgcolor: 'secondary.main', color: 'secondary.contrastText' }
              : { bgcolor: 'action.hover', color: 'primary.main' },
          ]}
        >
          {icon}
        </Box>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography sx={{ fontWeight: 650, lineHeight: 1.35 }}>{title}</Typography>
          <Typography variant="body2" color="textSecondary">
            {detail}
          </Typography>
        </Box>
        <ChevronIcon color="action" />
      </CardActionArea>
    </li>
  );
}
