import { fetchQuery, graphql, useRelayEnvironment } from 'react-relay';
import { fullName } from '#domain/users/names.ts';
import type { useAllMembers_membership$data } from '#web/__generated__/useAllMembers_membership.graphql.ts';
import type { useAllMembersQuery } from '#web/__generated__/useAllMembersQuery.graphql.ts';
import type { SelectableItem } from '#web/ui/lists/selection.tsx';
import type { Matching } from '#web/ui/lists/useBulkSelection.ts';

/** Spread it with `@relay(mask: false)`. */
export const selectableFragment = graphql`
  fragment useAllMembers_membership on Membership {
    id
    version
    user {
      name
      surname
    }
    community {
      name
    }
  }
`;

const query = graphql`
  query useAllMembersQuery($filter: MembershipFilter, $after: String) {
    memberships(filter: $filter, first: 100, after: $after) @required(action: THROW) {
      nodes {
        ...useAllMembers_membership @relay(mask: false)
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`;

type Selectable = Omit<useAllMembers_membership$data, ' $fragmentType'>;

export function toSelectable({ id, version, user, community }: Selectable): SelectableItem {
  return {
    id,
    version,
    label: [user && fullName({ name: user.name, surname: user.surname }), community?.name]
      .filter(Boolean)
      .join(' · '),
  };
}

/** Every membership that a filter matches, for selecting them all. */
export function useAllMembers(
  filter: useAllMembersQuery['variables']['filter'],
  totalCount: number,
): Matching {
  const environment = useRelayEnvironment();

  async function load(after?: string | null): Promise<SelectableItem[]> {
    const answer = await fetchQuery<useAllMembersQuery>(environment, query, {
      filter,
      after,
    }).toPromise();
    const { nodes = [], pageInfo } = answer?.memberships ?? {};
    const rest = pageInfo?.hasNextPage ? await load(pageInfo.endCursor) : [];
    return [...nodes.map(toSelectable), ...rest];
  }

  return { key: JSON.stringify(filter), totalCount, load };
}
