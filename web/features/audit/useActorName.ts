import { useTranslation } from 'react-i18next';
import { graphql, readInlineData } from 'relay-runtime';
import type { useActorName_node$key } from '#web/__generated__/useActorName_node.graphql.ts';
import { useFullName } from '../users/useFullName.ts';

const fragment = graphql`
  fragment useActorName_node on Node @inline {
    ... on User @alias(as: "user") {
      ...useFullName_user
    }
    ... on ServiceKey {
      name
    }
  }
`;

/** Names a user or a service key. */
export function useActorName(): (actor: useActorName_node$key) => string {
  const { t } = useTranslation('audit');
  const fullName = useFullName();
  return (actor) => {
    const { user, name } = readInlineData(fragment, actor);
    return user ? fullName(user) : t('serviceKey', { name });
  };
}
