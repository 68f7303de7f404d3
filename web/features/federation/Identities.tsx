import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Identities_query$key } from '#web/__generated__/Identities_query.graphql.ts';
import type { IdentitiesMutation } from '#web/__generated__/IdentitiesMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { UniversitySignIn } from './UniversitySignIn.tsx';

const fragment = graphql`
  fragment Identities_query on Query {
    identities @required(action: THROW) {
      identityId
      institutionName
      studentIdentifier
      linkedAt
    }
    signInOptions @required(action: THROW) {
      ...UniversitySignIn_options
    }
  }
`;

const mutation = graphql`
  mutation IdentitiesMutation($input: IdentityUnlinkInput!) {
    identityUnlink(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function Identities({ query }: { query: Identities_query$key }): ReactNode {
  const { t } = useTranslation('federation');
  const { identities, signInOptions } = useFragment(fragment, query);
  const [unlink, isUnlinking] = useCommand<IdentitiesMutation>(mutation, {
    success: t('unlinked'),
  });
  return (
    <>
      {identities.length > 0 && (
        <Panel title={t('identities')}>
          <Rows>
            {identities.map(({ identityId, institutionName, studentIdentifier, linkedAt }) => (
              <Row
                key={identityId}
                title={institutionName ?? 'eduGAIN'}
                details={[
                  t('linkedOn', { day: formatDay(linkedAt) }),
                  studentIdentifier && t('studentIdentifier', { studentIdentifier }),
                ]}
                actions={
                  <ConfirmButton
                    color="error"
                    loading={isUnlinking}
                    label={t('unlink')}
                    warning={t('unlinkWarning')}
                    onConfirm={() => unlink({ identityId })}
                  />
                }
              />
            ))}
          </Rows>
        </Panel>
      )}
      <UniversitySignIn options={signInOptions} title={t('link')} intent="link" />
    </>
  );
}
