import { Alert, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { isAddressOf } from '#domain/institutions/domains.ts';
import type { KeepAccountPrompt_user$key } from '#web/__generated__/KeepAccountPrompt_user.graphql.ts';

const fragment = graphql`
  fragment KeepAccountPrompt_user on User {
    email
    hasPassword
    institution {
      domain
      additionalKnownDomains
    }
  }
`;

/** For a badge holder whose way into the account would end with their studies. */
export function KeepAccountPrompt({ user }: { user: KeepAccountPrompt_user$key }): ReactNode {
  const { t } = useTranslation();
  const { email, hasPassword, institution } = useFragment(fragment, user);
  const hasUniversityAddress =
    institution &&
    isAddressOf(
      { domain: institution.domain, additionalKnownDomains: institution.additionalKnownDomains },
      email ?? '',
    );
  if (hasPassword && !hasUniversityAddress) return null;
  return (
    <Alert severity="info" role="note">
      {t('keepAccount.text')}{' '}
      <Link href="/profile?tab=account" color="inherit">
        {t('keepAccount.link')}
      </Link>
    </Alert>
  );
}
