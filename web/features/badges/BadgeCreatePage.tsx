import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { badgeCreateInput } from '#domain/badges/inputs.ts';
import type { BadgeCreatePageMutation } from '#web/__generated__/BadgeCreatePageMutation.graphql.ts';
import type { BadgeCreatePageQuery } from '#web/__generated__/BadgeCreatePageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';
import { BadgeEditor } from './BadgeEditor.tsx';

const query = graphql`
  query BadgeCreatePageQuery($id: ID!) @preloadable {
    activity(id: $id) {
      id
      title
      viewerCanCreateBadge
    }
  }
`;

const mutation = graphql`
  mutation BadgeCreatePageMutation($input: BadgeCreateInput!) {
    badgeCreate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function BadgeCreatePage({ queryRef }: ScreenProps<BadgeCreatePageQuery>): ReactNode {
  const { t } = useTranslation(['badges', 'common']);
  const { activity } = usePreloadedQuery<BadgeCreatePageQuery>(query, queryRef);
  if (!activity) return <NotFound />;
  if (!activity.viewerCanCreateBadge) return <NotAllowed />;
  return (
    <BadgeEditor<BadgeCreatePageMutation>
      title={t('create')}
      crumb={t('common:pages.create')}
      activity={activity}
      mutation={mutation}
      schema={badgeCreateInput}
      values={{
        name: activity.title,
        description: '',
        criteria: '',
        tags: [],
        assessment: '',
        qualityAssurance: '',
        imageId: null,
        canExpire: false,
        expiryDate: null,
      }}
      fixed={{ activityId: activity.id }}
    />
  );
}
