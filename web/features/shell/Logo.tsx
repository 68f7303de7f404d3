import { Box } from '@mui/material';
import { type ReactNode, useEffect } from 'react';

const STANDARD = '/icon.svg';

/** Most logos are drawn for paper, and would sink into the dark scheme. */
const ON_WHITE = {
  '[data-scheme=dark] &': { bgcolor: 'common.white', borderRadius: 0.5, p: 0.25 },
};

/** The alliance's logo at its own proportions, in the header and as the tab's icon. */
export function Logo({ url }: { url?: string }): ReactNode {
  useEffect(() => {
    document.querySelector('link[rel=icon]')?.setAttribute('href', url ?? STANDARD);
  }, [url]);

  return (
    <Box
      component="img"
      src={url ?? STANDARD}
      alt=""
      sx={{
        height: 32,
        minWidth: 32,
        maxWidth: { xs: 112, sm: 200 },
        objectFit: 'contain',
        ...(url && ON_WHITE),
      }}
    />
  );
}
