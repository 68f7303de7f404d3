/* oxlint-disable relay/unused-fields -- the picker reads them. */
import { graphql } from 'react-relay';
import query, {
  type communityPickerQuery as Query,
} from '#web/__generated__/communityPickerQuery.graphql.ts';
import type { PickerSource } from '#web/ui/pickers/source.ts';

const fragment = graphql`
  fragment communityPicker_query on Query
  @refetchable(queryName: "communityPickerQuery")
  @argumentDefinitions(
    isOpen: { type: "Boolean", defaultValue: false }
    filter: { type: "CommunityFilter" }
    first: { type: "Int", defaultValue: 20 }
    after: { type: "String" }
  ) {
    options: communities(filter: $filter, first: $first, after: $after)
      @include(if: $isOpen)
      @connection(key: "communityPicker_options") {
      edges {
        node {
          id
          name
        }
      }
    }
  }
`;

/** Communities to pick from, within a filter such as a scope. */
export function communityPicker(
  filter: NonNullable<Query['variables']['filter']> = {},
): PickerSource {
  return { fragment, query, filterFor: (namePattern) => ({ ...filter, namePattern }) };
}
