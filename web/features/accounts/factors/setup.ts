export interface SetupProps {
  /** A first factor needs the password. Later ones need a factor instead. */
  asksPassword: boolean;
  onAdded: (recovery?: { codes: readonly string[] } | null) => void;
  onClose: () => void;
}
