import { createTheme, type LinkProps } from '@mui/material';
import { NIGHT } from '#domain/sharing/cover-art.ts';
import { BAR_HEIGHT, NARROW } from './bottom-bar.ts';
import { RouterLink } from './RouterLink.tsx';

const heading = { fontWeight: 750, letterSpacing: '-0.02em', lineHeight: 1.2 };
/** A shadow does not show in the dark scheme, so what floats over a card needs an edge. */
const edged = { styleOverrides: { paper: { border: '1px solid var(--mui-palette-divider)' } } };

const PHONE = '@media (width < 600px)';
/** What a fingertip needs. */
const TARGET = 44;

export const theme = createTheme({
  cssVariables: { colorSchemeSelector: 'data-scheme' },
  colorSchemes: {
    light: {
      palette: {
        primary: { main: '#2f43c4' },
        secondary: { main: '#fcc30b', contrastText: NIGHT },
        success: { main: '#1b6e3c' },
        warning: { main: '#925000' },
        info: { main: '#0b639c' },
        error: { main: '#bd2327' },
        background: { default: '#f6f7fb', paper: '#ffffff' },
        text: { primary: '#171c36', secondary: '#535a78' },
        divider: '#e0e3ef',
      },
    },
    dark: {
      palette: {
        primary: { main: '#a3b1ff' },
        secondary: { main: '#fcc30b', contrastText: NIGHT },
        error: { main: '#ff8f8a' },
        background: { default: '#0e1122', paper: '#181c33' },
        text: { primary: '#eef0fa', secondary: '#aab0cc' },
        divider: '#2c3252',
        action: { active: '#c5cae3' },
        // MUI's own are nearly black, and sink into the page.
        Alert: {
          infoStandardBg: '#15304d',
          successStandardBg: '#15362a',
          warningStandardBg: '#3d2d14',
          errorStandardBg: '#431d28',
        },
      },
    },
  },
  motion: { reducedMotion: 'system' },
  shape: { borderRadius: 10 },
  typography: {
    fontFamily:
      '"Plus Jakarta Sans Variable", "Narrow stand-in", "Wide stand-in", system-ui, sans-serif',
    h1: { ...heading, fontSize: 'clamp(1.65rem, 1.3rem + 1.5vw, 2.25rem)' },
    h2: { ...heading, fontSize: '1.4rem' },
    h3: { ...heading, fontSize: '1.08rem', letterSpacing: '-0.01em', lineHeight: 1.3 },
    body1: { lineHeight: 1.6 },
    overline: { fontWeight: 700, lineHeight: 1.6 },
    button: { textTransform: 'none', fontWeight: 650 },
  },
  components: {
    MuiCssBaseline: {
      styleOverrides: {
        body: { overflowWrap: 'anywhere' },
        // The font's space is so narrow that small words run together. Controls do not inherit this.
        'body, button, input, textarea': { wordSpacing: '0.08em' },
        '.MuiPickersOutlinedInput-root': { backgroundColor: 'var(--mui-palette-background-paper)' },
        mark: { color: 'inherit', backgroundColor: '#fcc30b55', borderRadius: 3 },
        [NARROW]: {
          'html:has([data-bottom-bar])': {
            paddingBottom: BAR_HEIGHT,
            scrollPaddingBottom: BAR_HEIGHT,
          },
        },
        '.MuiPickerPopper-paper': edged.styleOverrides.paper,
        'a:focus-visible, .Mui-focusVisible.MuiButtonBase-root': {
          outline: '2px solid var(--mui-palette-text-primary)',
          outlineOffset: 2,
        },
      },
    },
    MuiButtonBase: { defaultProps: { LinkComponent: RouterLink } },
    MuiLink: { defaultProps: { component: RouterLink } as LinkProps },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: { root: { overflowWrap: 'normal', [PHONE]: { minHeight: TARGET } } },
    },
    MuiIconButton: {
      styleOverrides: { root: { [PHONE]: { minWidth: TARGET, minHeight: TARGET } } },
    },
    MuiPaginationItem: {
      styleOverrides: {
        root: { [PHONE]: { minWidth: TARGET, height: TARGET, margin: 0, borderRadius: TARGET } },
      },
    },
    MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
    MuiPopover: edged,
    // A menu of several choices closes by a tap beside it, so it must not fill a phone's screen.
    MuiMenu: { styleOverrides: { paper: { maxHeight: 'min(416px, 65dvh)' } } },
    MuiAutocomplete: edged,
    MuiInputLabel: {
      styleOverrides: {
        // A long label ends before the field's arrow or icon.
        root: {
          '.MuiFormControl-root:has(.MuiSelect-icon, .MuiInputBase-adornedEnd) > &[data-shrink=false]':
            {
              maxWidth: 'calc(100% - 52px)',
            },
        },
      },
    },
    MuiCard: {
      defaultProps: { variant: 'outlined' },
      styleOverrides: { root: { borderRadius: 16 } },
    },
    MuiBadge: { styleOverrides: { badge: { whiteSpace: 'nowrap' } } },
    MuiChip: { styleOverrides: { root: { fontWeight: 600 } } },
    MuiStack: { defaultProps: { useFlexGap: true } },
    MuiTab: {
      styleOverrides: {
        // On a phone, up to four tabs share the width, so that none is scrolled out of sight.
        root: {
          [PHONE]: { flexGrow: 1, minWidth: 0, paddingInline: 6, fontSize: 13 },
        },
      },
    },
    MuiTextField: { defaultProps: { fullWidth: true } },
    MuiOutlinedInput: {
      styleOverrides: {
        root: {
          backgroundColor: 'var(--mui-palette-background-paper)',
          [PHONE]: { minHeight: TARGET },
        },
        input: { textOverflow: 'ellipsis' },
      },
    },
    MuiDialog: {
      defaultProps: { fullWidth: true, maxWidth: 'sm' },
      styleOverrides: {
        paper: {
          ...edged.styleOverrides.paper,
          margin: 12,
          width: 'calc(100% - 24px)',
          borderRadius: 16,
        },
      },
    },
    MuiDialogTitle: { styleOverrides: { root: { ...heading, paddingTop: 24 } } },
  },
});
