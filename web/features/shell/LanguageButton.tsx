import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { LANGUAGE_NAMES, UI_LANGUAGES, type UiLanguage } from '#domain/platform/languages.ts';
import type { LanguageButtonMutation } from '#web/__generated__/LanguageButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { currentLanguage } from '#web/platform/i18n/setup.ts';
import { unsentLanguage } from '#web/platform/i18n/unsent-language.ts';

const mutation = graphql`
  mutation LanguageButtonMutation($input: UserSetLanguageInput!) {
    userSetLanguage(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function LanguageButton({ isSignedIn }: { isSignedIn: boolean }): ReactNode {
  const { i18n } = useTranslation();
  const [setMailLanguage] = useCommand<LanguageButtonMutation>(mutation);
  const change = (language: UiLanguage): void => {
    void i18n.changeLanguage(language);
    if (isSignedIn) setMailLanguage({ language });
    else unsentLanguage.note();
  };
  // Keyed by place, so that the button keeps the focus when it turns into the other language's.
  return UI_LANGUAGES.filter((language) => language !== currentLanguage()).map(
    (language, place) => (
      <Button key={place} color="inherit" lang={language} onClick={() => change(language)}>
        {LANGUAGE_NAMES[language]}
      </Button>
    ),
  );
}
