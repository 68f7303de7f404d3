/* oxlint-disable relay/unused-fields -- the picker reads them. */
import { graphql } from 'react-relay';
import query, {
  type activityPickerQuery as Query,
} from '#web/__generated__/activityPickerQuery.graphql.ts';
import type { PickerSource } from '#web/ui/pickers/source.ts';

const fragment = graphql`
  fragment activityPicker_query on Query
  @refetchable(queryName: "activityPickerQuery")
  @argumentDefinitions(
    isOpen: { type: "Boolean", defaultValue: false }
    filter: { type: "ActivityFilter" }
    first: { type: "Int", defaultValue: 20 }
    after: { type: "String" }
  ) {
    options: activities(filter: $filter, first: $first, after: $after)
      @include(if: $isOpen)
      @connection(key: "activityPicker_options") {
      edges {
        node {
          id
          name: title
        }
      }
    }
  }
`;

/** Activities to pick from, the newest first, within a filter such as a scope. */
export function activityPicker(
  filter: NonNullable<Query['variables']['filter']> = {},
): PickerSource {
  return { fragment, query, filterFor: (titlePattern) => ({ ...filter, titlePattern }) };
}
