import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { badgeUpdateInput } from '#domain/badges/inputs.ts';
import type { BadgeEditPageMutation } from '#web/__generated__/BadgeEditPageMutation.graphql.ts';
import type { BadgeEditPageQuery } from '#web/__generated__/BadgeEditPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';
import { useRejectedEdits } from '../amendments/useRejectedEdits.ts';
import { BadgeEditor } from './BadgeEditor.tsx';

const query = graphql`
  query BadgeEditPageQuery($id: ID!) @preloadable {
    badge(id: $id) {
      id
      version
      viewerCanEdit
      viewerCanAmend
      assessment
      qualityAssurance
      name
      description
      criteria
      tags
      canExpire
      expiryDate
      image {
        fileId
      }
      amendment {
        ...useRejectedEdits_amendment
      }
      activity @required(action: THROW) {
        id
        title
      }
    }
  }
`;

const mutation = graphql`
  mutation BadgeEditPageMutation($input: BadgeUpdateInput!) {
    badgeUpdate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const amendMutation = graphql`
  mutation BadgeEditPageAmendMutation($input: BadgeAmendInput!) {
    badgeAmend(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** Edits a draft, or proposes an amendment to an approved badge. */
export function BadgeEditPage({ queryRef }: ScreenProps<BadgeEditPageQuery>): ReactNode {
  const { t } = useTranslation(['badges', 'common']);
  const { badge } = usePreloadedQuery<BadgeEditPageQuery>(query, queryRef);
  const rejected = useRejectedEdits(badge?.amendment, badgeUpdateInput);
  if (!badge) return <NotFound />;
  const isAmending = badge.viewerCanAmend;
  if (!badge.viewerCanEdit && !isAmending) return <NotAllowed />;
  const { id, version, name, description, criteria, tags, canExpire, expiryDate, image, activity } =
    badge;
  return (
    <BadgeEditor<BadgeEditPageMutation>
      key={id}
      title={t(isAmending ? 'amend.action' : 'common:pages.edit')}
      isAmending={isAmending}
      activity={{ id: activity.id, title: activity.title }}
      mutation={isAmending ? amendMutation : mutation}
      schema={badgeUpdateInput}
      values={{
        name,
        description,
        criteria,
        tags,
        canExpire,
        expiryDate,
        assessment: badge.assessment,
        qualityAssurance: badge.qualityAssurance,
        imageId: image?.fileId ?? null,
      }}
      fixed={{ id, expectedVersion: version }}
      resumed={rejected}
    />
  );
}
