import { graphql, readInlineData } from 'relay-runtime';
import { threadPath } from '#domain/forums/vocabulary.ts';
import type { useItem_node$key } from '#web/__generated__/useItem_node.graphql.ts';
import { useLabels } from '#web/ui/options.ts';
import { useFullName } from '../users/useFullName.ts';

const fragment = graphql`
  fragment useItem_node on Node @inline {
    id
    ... on User @alias(as: "account") {
      isErased
      viewerCanManage
      ...useFullName_user
    }
    ... on UserRole @alias(as: "grant") {
      role
      user {
        id
        ...useFullName_user
      }
    }
    ... on Activity @alias(as: "offer") {
      title
    }
    ... on Enrollment @alias(as: "enrollment") {
      applicant {
        ...useFullName_user
      }
      activity {
        id
        title
      }
    }
    ... on Membership @alias(as: "membership") {
      user {
        ...useFullName_user
      }
      community {
        id
        name
      }
    }
    ... on Message @alias(as: "message") {
      post {
        id
        title
      }
    }
    ... on Community @alias(as: "group") {
      name
    }
    ... on Institution @alias(as: "institution") {
      name
    }
    ... on Assertion @alias(as: "assertion") {
      name
    }
    ... on Badge {
      name
    }
    ... on Forum {
      name
    }
    ... on ServiceKey {
      name
    }
  }
`;

interface Item {
  names: (string | null | undefined)[];
  href?: string;
}

/** What an entry's item is called now, and its page if it has one. */
export function useItem(): (item: useItem_node$key) => Item {
  const fullName = useFullName();
  const { label } = useLabels();
  return (item) => {
    const node = readInlineData(fragment, item);
    const { id, account, grant, offer, enrollment, membership, message } = node;
    if (account) {
      const href = account.viewerCanManage ? `/dashboard/profile/${id}` : undefined;
      // Only their ids tell erased accounts apart.
      return { names: [fullName(account), account.isErased ? id : null], href };
    }
    if (grant?.user) {
      const names = [fullName(grant.user), label('siteRole', grant.role)];
      return { names, href: `/dashboard/profile/${grant.user.id}` };
    }
    if (enrollment?.activity) {
      const { applicant, activity } = enrollment;
      const href = `/dashboard/applicants?activityId=${activity.id}`;
      return { names: [applicant && fullName(applicant), activity.title], href };
    }
    if (membership?.community) {
      const { user, community } = membership;
      const href = `/dashboard/communityUsers?communityId=${community.id}`;
      return { names: [user && fullName(user), community.name], href };
    }
    if (message?.post)
      return { names: [message.post.title], href: threadPath(message.post.id, id) };
    if (offer) return { names: [offer.title], href: `/dashboard/activities/${id}/view` };
    if (node.group) return { names: [node.group.name], href: `/community/${id}` };
    if (node.institution)
      return { names: [node.institution.name], href: `/dashboard/institutions/${id}` };
    if (node.assertion) return { names: [node.assertion.name], href: `/badge/${id}` };
    return { names: [node.name] };
  };
}
