import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { communityCreateInput } from '#domain/communities/inputs.ts';
import type { CommunityCreatePageMutation } from '#web/__generated__/CommunityCreatePageMutation.graphql.ts';
import type { CommunityCreatePageQuery } from '#web/__generated__/CommunityCreatePageQuery.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DraftActions } from '#web/ui/form/DraftActions.tsx';
import { Form } from '#web/ui/form/Form.tsx';
import { NotAllowed } from '#web/ui/NotFound.tsx';
import { CommunityFields } from './CommunityFields.tsx';

const query = graphql`
  query CommunityCreatePageQuery @preloadable {
    site {
      viewerCanCreateCommunities
    }
    viewer {
      institutionId
    }
  }
`;

const mutation = graphql`
  mutation CommunityCreatePageMutation($input: CommunityCreateInput!) {
    communityCreate(input: $input) {
      community {
        id
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const BLANK = {
  name: '',
  providerId: null,
  shortDescription: '',
  description: '',
  sdgs: [],
  thumbnailImageId: null,
  partnerInstitutionsDetails: '',
  requiresJoinValidation: false,
  isForumVisible: true,
};

export function CommunityCreatePage({
  queryRef,
}: ScreenProps<CommunityCreatePageQuery>): ReactNode {
  const { t } = useTranslation(['communities', 'common']);
  const { site, viewer } = usePreloadedQuery<CommunityCreatePageQuery>(query, queryRef);
  const form = useCommandForm<CommunityCreatePageMutation>({
    mutation,
    schema: communityCreateInput,
    values: BLANK,
    success: t('common:form.saved'),
    goTo: ({ community }) => `/community/${community?.id}`,
  });

  if (!site?.viewerCanCreateCommunities) return <NotAllowed />;
  return (
    <DashboardPage
      title={t('create')}
      crumb={t('common:pages.create')}
      intro={t('draftIntro')}
      parents={[{ label: t('common:pages.communitiesDashboard'), href: '/dashboard/communities' }]}
    >
      <Form form={form} actions={<DraftActions form={form} cancelHref="/dashboard/communities" />}>
        <CommunityFields asksForProvider={!viewer?.institutionId} />
      </Form>
    </DashboardPage>
  );
}
