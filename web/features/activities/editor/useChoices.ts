/* oxlint-disable relay/unused-fields -- ids and names become options. */
import { graphql, useFragment } from 'react-relay';
import type { useChoices_query$key } from '#web/__generated__/useChoices_query.graphql.ts';
import { namedOptions, type Option } from '#web/ui/options.ts';

const fragment = graphql`
  fragment useChoices_query on Query {
    hosts: communities(first: 100, filter: { scope: ActivityHosts }) @required(action: THROW) {
      nodes {
        id
        name
      }
    }
    institutions(first: 100) @required(action: THROW) {
      nodes {
        id
        name
      }
    }
  }
`;

export type Choices = Record<'communities' | 'institutions', Option[]>;

/** `current` is the activity's community, where a co-organiser may have no right to create one. */
export function useChoices(
  query: useChoices_query$key,
  current?: { id: string; name: string } | null,
): Choices {
  const { hosts, institutions } = useFragment(fragment, query);
  const isListed = !current || hosts.nodes.some(({ id }) => id === current.id);
  return {
    communities: namedOptions(isListed ? hosts.nodes : [current, ...hosts.nodes]),
    institutions: namedOptions(institutions.nodes),
  };
}
