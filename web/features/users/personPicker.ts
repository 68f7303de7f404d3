/* oxlint-disable relay/unused-fields -- the picker reads them. */
import { graphql } from 'react-relay';
import query from '#web/__generated__/personPickerQuery.graphql.ts';
import type { PickerSource } from '#web/ui/pickers/source.ts';

const fragment = graphql`
  fragment personPicker_query on Query
  @refetchable(queryName: "personPickerQuery")
  @argumentDefinitions(
    isOpen: { type: "Boolean", defaultValue: false }
    filter: { type: "UserFilter" }
    first: { type: "Int", defaultValue: 20 }
    after: { type: "String" }
  ) {
    options: users(filter: $filter, first: $first, after: $after)
      @include(if: $isOpen)
      @connection(key: "personPicker_options") {
      edges {
        node {
          id
          name
          surname
          academicTitle
          areaOfInterest
          email
          institution {
            name
          }
        }
      }
    }
  }
`;

/** The people of the directory, to pick from. */
export const personPicker: PickerSource = {
  fragment,
  query,
  filterFor: (namePattern) => ({ namePattern }),
};
