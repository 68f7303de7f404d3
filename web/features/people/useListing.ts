import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { useListingMutation } from '#web/__generated__/useListingMutation.graphql.ts';
import { showToast } from '#web/platform/commands/notices.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';

/* oxlint-disable relay/unused-fields -- the screens read it. */
const mutation = graphql`
  mutation useListingMutation($input: PersonSetListedInput!) {
    personSetListed(input: $input) {
      user {
        isListed
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function useListing(): ReturnType<typeof useCommand<useListingMutation>> {
  const { t } = useTranslation('people');
  return useCommand<useListingMutation>(mutation, {
    onDone: (_, { isListed }) =>
      showToast('success', t(isListed ? 'listing.nowListed' : 'listing.nowUnlisted')),
  });
}
