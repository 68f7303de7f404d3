import { useEffect } from 'react';
import { commitMutation, graphql, useRelayEnvironment } from 'react-relay';
import type { useEarlierLanguageChoiceMutation } from '#web/__generated__/useEarlierLanguageChoiceMutation.graphql.ts';
import { currentLanguage } from '#web/platform/i18n/setup.ts';
import { unsentLanguage } from '#web/platform/i18n/unsent-language.ts';

const mutation = graphql`
  mutation useEarlierLanguageChoiceMutation($input: UserSetLanguageInput!) {
    userSetLanguage(input: $input) {
      user {
        id
      }
    }
  }
`;

/** Gives the account the language that was chosen before signing in. After a failure, the next visit does. */
export function useEarlierLanguageChoice(): void {
  const environment = useRelayEnvironment();
  useEffect(() => {
    if (!unsentLanguage.exists()) return;
    commitMutation<useEarlierLanguageChoiceMutation>(environment, {
      mutation,
      variables: { input: { language: currentLanguage() } },
      onCompleted: ({ userSetLanguage }) => userSetLanguage?.user && unsentLanguage.forget(),
    });
  }, [environment]);
}
