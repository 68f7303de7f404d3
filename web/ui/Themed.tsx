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

/** An attribute of the page chooses the scheme by CSS alone, so Material's own provider is not needed. */
export function Themed({ children }: { children: ReactNode }): ReactNode {
  return (
    <ThemeProvider theme={theme}>
      <GlobalStyles styles={VARIABLES} />
      <CssBaseline enableColorScheme />
      {children}
    </ThemeProvider>
  );
}
