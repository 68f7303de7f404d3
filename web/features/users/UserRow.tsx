import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { UserRow_user$key } from '#web/__generated__/UserRow_user.graphql.ts';
import { Row } from '#web/ui/lists/Rows.tsx';
import { useLabels } from '#web/ui/options.ts';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import { PersonAvatar } from './PersonAvatar.tsx';

const fragment = graphql`
  fragment UserRow_user on User {
    id
    name
    surname
    email
    status
    externalInstitution
    institution {
      name
    }
    ...PersonAvatar_user
  }
`;

/** Someone in an administrator's list. `note` follows their name. */
export function UserRow({
  user,
  note,
  actions,
}: {
  user: UserRow_user$key;
  note?: string;
  actions?: ReactNode;
}): ReactNode {
  const { label } = useLabels();
  const person = useFragment(fragment, user);
  const { id, name, surname, email, status, institution, externalInstitution } = person;
  return (
    <Row
      title={[`${name} ${surname}`, note].filter(Boolean).join(' · ')}
      href={`/dashboard/profile/${id}`}
      details={[email, institution?.name ?? externalInstitution]}
      picture={<PersonAvatar user={person} />}
      status={
        status &&
        status !== 'Active' && (
          <StatusChip
            label={label('userStatus', status)}
            tone={status === 'Suspended' ? 'error' : 'default'}
          />
        )
      }
      actions={actions}
    />
  );
}
