/* oxlint-disable relay/unused-fields -- the rule cannot follow the columns. */
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import type { PersonAvatar_user$key } from '#web/__generated__/PersonAvatar_user.graphql.ts';
import type { usePersonColumns_user$data } from '#web/__generated__/usePersonColumns_user.graphql.ts';
import { useLabels } from '#web/ui/options.ts';
import { Actions } from '#web/ui/Page.tsx';
import { nameOf } from '#web/ui/pickers/source.ts';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import type { RowParts } from '#web/ui/table/column.ts';
import { PersonAvatar } from './PersonAvatar.tsx';

/** Spread it with `@relay(mask: false)`, because cells are read from their row. */
export const personColumnsFragment = graphql`
  fragment usePersonColumns_user on User {
    id
    name
    surname
    email
    status
    externalInstitution
    institution {
      name
    }
  }
`;

type Person = Omit<usePersonColumns_user$data, ' $fragmentType'>;

/** What an administrator's table shows of someone. */
export function usePersonColumns<Row>(
  personOf: (row: Row) => Person & PersonAvatar_user$key,
): Pick<RowParts<Row>, 'name' | 'columns'> {
  const { t } = useTranslation(['users', 'accounts', 'common']);
  const { label } = useLabels();
  return {
    name: {
      label: t('common:table.name'),
      sortField: 'Name',
      of: (row) => nameOf(personOf(row)),
      href: (row) => `/dashboard/profile/${personOf(row).id}`,
      picture: (row) => <PersonAvatar user={personOf(row)} size={28} />,
    },
    columns: [
      {
        label: t('accounts:email'),
        cell(row) {
          const { email, status } = personOf(row);
          return (
            <Actions>
              <span style={{ overflowWrap: 'anywhere' }}>{email}</span>
              {status && status !== 'Active' && (
                <StatusChip
                  label={label('userStatus', status)}
                  tone={status === 'Suspended' ? 'error' : 'default'}
                />
              )}
            </Actions>
          );
        },
      },
      {
        label: t('institution'),
        cell: (row) => personOf(row).institution?.name ?? personOf(row).externalInstitution,
      },
    ],
  };
}
