import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchQuery, graphql, useRelayEnvironment } from 'react-relay';
import type { Audience } from '#domain/newsletters/audience.ts';
import type { useAudienceCountQuery } from '#web/__generated__/useAudienceCountQuery.graphql.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { problemOf } from '#web/platform/request-error.ts';

const query = graphql`
  query useAudienceCountQuery(
    $institutionIds: [ID!]
    $roles: [AudienceRole!]
    $communityIds: [ID!]
  ) {
    newsletterAudience(
      institutionIds: $institutionIds
      roles: $roles
      communityIds: $communityIds
    ) {
      count
    }
  }
`;

/** Always asks the server. A failure is put into words, because an error page would lose the form. */
export function useAudienceCount(audience: Audience): { count?: number; text: string } {
  const { t } = useTranslation('content');
  const environment = useRelayEnvironment();
  const asked = JSON.stringify(audience);
  const [answer, setAnswer] = useState<{ asked: string; count?: number; failure?: string }>();

  useEffect(() => {
    const request = fetchQuery<useAudienceCountQuery>(
      environment,
      query,
      JSON.parse(asked) as Audience,
    ).subscribe({
      next: ({ newsletterAudience }) => setAnswer({ asked, count: newsletterAudience?.count }),
      error: (error: unknown) => setAnswer({ asked, failure: translateProblem(problemOf(error)) }),
    });
    return () => request.unsubscribe();
  }, [environment, asked]);

  const { count, failure } = answer?.asked === asked ? answer : {};
  return { count, text: failure ?? t('newsletter.audience', { total: count ?? '…' }) };
}
