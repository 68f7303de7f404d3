import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { LanguageButtonMutation } from '#web/__generated__/LanguageButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { currentLanguage } from '#web/platform/i18n/setup.ts';

const mutation = graphql`
  mutation LanguageButtonMutation($input: UserSetLanguageInput!) {
    userSetLanguage(input: $input) {
      userErrors {
        code
        field
        params
      }
    }
  }
`;

/** Each language is named in itself, for the reader who cannot read the current one. */
const NAMES = { en: 'English', ro: 'Română' };

export function LanguageButton({ isSignedIn }: { isSignedIn: boolean }): ReactNode {
  const { i18n } = useTranslation();
  const [setMailLanguage] = useCommand<LanguageButtonMutation>(mutation);
  const language = currentLanguage() === 'en' ? 'ro' : 'en';
  const change = (): void => {
    void i18n.changeLanguage(language);
    if (isSignedIn) setMailLanguage({ language });
  };
  return (
    <Button color="inherit" lang={language} onClick={change}>
      {NAMES[language]}
    </Button>
  );
}
