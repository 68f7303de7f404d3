/* oxlint-disable relay/unused-fields -- the picker reads them. */
import { graphql } from 'react-relay';
import query from '#web/__generated__/institutionPickerQuery.graphql.ts';
import type { PickerSource } from '#web/ui/pickers/source.ts';

const fragment = graphql`
  fragment institutionPicker_query on Query
  @refetchable(queryName: "institutionPickerQuery")
  @argumentDefinitions(
    isOpen: { type: "Boolean", defaultValue: false }
    filter: { type: "InstitutionFilter" }
    first: { type: "Int", defaultValue: 20 }
    after: { type: "String" }
  ) {
    options: institutions(filter: $filter, first: $first, after: $after)
      @include(if: $isOpen)
      @connection(key: "institutionPicker_options") {
      edges {
        node {
          id
          name
        }
      }
    }
  }
`;

/** The partners, to pick from. */
export const institutionPicker: PickerSource = {
  fragment,
  query,
  filterFor: (namePattern) => ({ namePattern }),
};
