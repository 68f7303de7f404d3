import { darken, decomposeColor, GlobalStyles, lighten } from '@mui/material';
import type { ReactNode } from 'react';

function variablesOf(main: string, hovered: string): Record<string, string> {
  return {
    '--mui-palette-primary-main': main,
    '--mui-palette-primary-dark': hovered,
    '--mui-palette-primary-mainChannel': decomposeColor(main).values.join(' '),
  };
}

/** The alliance's colour is dark enough to carry white text, so the dark scheme takes a tint of it. */
export function BrandColour({ colour }: { colour: string }): ReactNode {
  return (
    <GlobalStyles
      styles={{
        'html:root': {
          '--hero-glow': darken(colour, 0.3),
          ...variablesOf(colour, darken(colour, 0.3)),
        },
        'html:root[data-scheme=dark]': variablesOf(lighten(colour, 0.65), lighten(colour, 0.52)),
      }}
    />
  );
}
