import { graphql, useFragment } from 'react-relay';
import type { SiteRole } from '#domain/access/roles.ts';
import { REQUESTABLE_ROLES, RESERVED_ROLES } from '#domain/roles/vocabulary.ts';
import type { useGrantableRoles_site$key } from '#web/__generated__/useGrantableRoles_site.graphql.ts';

const fragment = graphql`
  fragment useGrantableRoles_site on Site {
    viewerCanGrantReservedRoles
  }
`;

export function useGrantableRoles(site: useGrantableRoles_site$key | null | undefined): SiteRole[] {
  const grantsAll = useFragment(fragment, site)?.viewerCanGrantReservedRoles;
  return REQUESTABLE_ROLES.filter((role) => grantsAll || !RESERVED_ROLES.includes(role));
}
