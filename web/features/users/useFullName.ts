import { useTranslation } from 'react-i18next';
import { graphql, readInlineData } from 'relay-runtime';
import { fullName } from '#domain/users/names.ts';
import type { useFullName_user$key } from '#web/__generated__/useFullName_user.graphql.ts';

const fragment = graphql`
  fragment useFullName_user on User @inline {
    name
    surname
    isErased
  }
`;

/** Names someone whose account may have been erased since, as an author's may. */
export function useFullName(): (user: useFullName_user$key) => string {
  const { t } = useTranslation();
  return (user) => {
    const { name, surname, isErased } = readInlineData(fragment, user);
    return isErased ? t('erasedUser') : fullName({ name, surname });
  };
}
