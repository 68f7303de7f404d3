import { localStore } from './storage.ts';

export const SCHEME_CHOICES = ['light', 'dark', 'system'] as const;
export type SchemeChoice = (typeof SCHEME_CHOICES)[number];

const KEY = 'colourScheme';
const CHOSEN = 'colourschemechosen';
const systemIsDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

export function chosenScheme(): SchemeChoice {
  return SCHEME_CHOICES.find((choice) => choice === localStore.getItem(KEY)) ?? 'system';
}

export function chooseScheme(choice: SchemeChoice): void {
  localStore.setItem(KEY, choice);
  dispatchEvent(new Event(CHOSEN));
}

/** For a choice made in this tab or in another. */
export function onSchemeChosen(listener: () => void): () => void {
  const events = [CHOSEN, 'storage'];
  for (const event of events) addEventListener(event, listener);
  return () => events.forEach((event) => removeEventListener(event, listener));
}

/** The theme's colours hang on this attribute. MUI's own script for it is inline, which our policy forbids. */
export function applyScheme(): void {
  const choice = chosenScheme();
  const isDark = choice === 'system' ? systemIsDark().matches : choice === 'dark';
  document.documentElement.dataset.scheme = isDark ? 'dark' : 'light';
}

export function followScheme(): void {
  applyScheme();
  onSchemeChosen(applyScheme);
  systemIsDark().addEventListener('change', applyScheme);
}
