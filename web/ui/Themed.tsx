import { CssBaseline, GlobalStyles } from '@mui/material';
import { ThemeProvider } from '@mui/system';
import type { ReactNode } from 'react';
import { theme } from './theme.ts';

declare module '@mui/material/styles' {
  interface CssThemeVariables {
    enabled: true;
  }
}

const VARIABLES = theme.generateStyleSheets();

/** The scheme follows the system by CSS alone, so Material's own provider, which stores a choice, is not needed. */
export function Themed({ children }: { children: ReactNode }): ReactNode {
  return (
    <ThemeProvider theme={theme}>
      <GlobalStyles styles={VARIABLES} />
      <CssBaseline enableColorScheme />
      {children}
    </ThemeProvider>
  );
}
