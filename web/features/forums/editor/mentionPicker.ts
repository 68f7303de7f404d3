/* oxlint-disable relay/unused-fields -- the picker reads them. */
import { graphql } from 'react-relay';
import query from '#web/__generated__/mentionPickerQuery.graphql.ts';
import type { PickerSource } from '#web/ui/pickers/source.ts';

const fragment = graphql`
  fragment mentionPicker_query on Query
  @refetchable(queryName: "mentionPickerQuery")
  @argumentDefinitions(
    isOpen: { type: "Boolean", defaultValue: false }
    filter: { type: "MentionableFilter" }
    first: { type: "Int", defaultValue: 6 }
    after: { type: "String" }
  ) {
    options: mentionableUsers(filter: $filter, first: $first, after: $after)
      @include(if: $isOpen)
      @connection(key: "mentionPicker_options") {
      edges {
        node {
          id
          name
          surname
          institution {
            name
          }
        }
      }
    }
  }
`;

/** The people who are told when they are mentioned in a community. */
export function mentionPicker(communityId: string): PickerSource {
  return { fragment, query, filterFor: (namePattern) => ({ communityId, namePattern }) };
}
