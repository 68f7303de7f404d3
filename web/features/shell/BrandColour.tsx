import { darken, GlobalStyles } from '@mui/material';
import type { ReactNode } from 'react';

/** The alliance's colour is chosen to carry white text, so only the light scheme can use it. */
export function BrandColour({ colour }: { colour: string }): ReactNode {
  const variables = {
    '--mui-palette-primary-main': colour,
    '--mui-palette-primary-dark': darken(colour, 0.3),
    '--hero-glow': darken(colour, 0.3),
    '--mui-palette-primary-mainChannel': [1, 3, 5]
      .map((at) => Number.parseInt(colour.slice(at, at + 2), 16))
      .join(' '),
  };
  return (
    <GlobalStyles
      styles={{ '@media not (prefers-color-scheme: dark)': { 'html:root': variables } }}
    />
  );
}
