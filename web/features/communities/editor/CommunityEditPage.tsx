/* oxlint-disable relay/unused-fields -- the fields become the form's values as a whole. */
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { communityUpdateInput } from '#domain/communities/inputs.ts';
import type { CommunityEditPageMutation } from '#web/__generated__/CommunityEditPageMutation.graphql.ts';
import type { CommunityEditPageQuery } from '#web/__generated__/CommunityEditPageQuery.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DraftActions } from '#web/ui/form/DraftActions.tsx';
import { Form, SubmitButton } from '#web/ui/form/Form.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';
import { CommunityFields } from './CommunityFields.tsx';

const query = graphql`
  query CommunityEditPageQuery($id: ID!) @preloadable {
    community(id: $id) {
      id
      version
      status
      viewerCanEdit
      name
      shortDescription
      description
      sdgs
      partnerInstitutionsDetails
      requiresJoinValidation
      isForumVisible
      thumbnailImage {
        fileId
        url
      }
      images {
        fileId
        url
      }
    }
  }
`;

const mutation = graphql`
  mutation CommunityEditPageMutation($input: CommunityUpdateInput!) {
    communityUpdate(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

function Editor({
  community,
}: {
  community: NonNullable<CommunityEditPageQuery['response']['community']>;
}): ReactNode {
  const { t } = useTranslation(['communities', 'common']);
  const { id, version, status, viewerCanEdit: _, thumbnailImage, images, ...values } = community;
  const href = `/community/${id}`;
  const form = useCommandForm<CommunityEditPageMutation>({
    mutation,
    schema: communityUpdateInput,
    values: {
      ...values,
      thumbnailImageId: thumbnailImage?.fileId ?? null,
    },
    fixed: { id, expectedVersion: version },
    success: t('common:form.saved'),
    goTo: () => href,
  });
  const isDraft = status === 'Draft';
  const actions = isDraft ? (
    <DraftActions form={form} cancelHref={href} />
  ) : (
    <>
      <Button href={href}>{t('common:cancel')}</Button>
      <SubmitButton>{t('save')}</SubmitButton>
    </>
  );
  return (
    <DashboardPage
      title={t('common:pages.edit')}
      intro={t(isDraft ? 'draftIntro' : 'approvedIntro')}
      parents={[{ label: community.name, href }]}
    >
      <Form form={form} actions={actions}>
        <CommunityFields thumbnailUrl={thumbnailImage?.url} images={images} />
      </Form>
    </DashboardPage>
  );
}

export function CommunityEditPage({ queryRef }: ScreenProps<CommunityEditPageQuery>): ReactNode {
  const { community } = usePreloadedQuery<CommunityEditPageQuery>(query, queryRef);
  if (!community) return <NotFound />;
  return community.viewerCanEdit ? (
    <Editor key={community.id} community={community} />
  ) : (
    <NotAllowed />
  );
}
