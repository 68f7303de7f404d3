/* oxlint-disable relay/unused-fields -- the fields become the form's values as a whole. */
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { activityUpdateInput } from '#domain/activities/inputs.ts';
import type { ActivityEditPageMutation } from '#web/__generated__/ActivityEditPageMutation.graphql.ts';
import type { ActivityEditPageQuery } from '#web/__generated__/ActivityEditPageQuery.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DraftActions } from '#web/ui/form/DraftActions.tsx';
import { Form } from '#web/ui/form/Form.tsx';
import { NotAllowed, NotFound } from '#web/ui/NotFound.tsx';
import { ActivityFields } from './ActivityFields.tsx';

const query = graphql`
  query ActivityEditPageQuery($id: ID!) @preloadable {
    activity(id: $id) {
      id
      version
      viewerCanEdit
      title
      offerType
      shortDescription
      description
      sdgs
      offerFields
      keywords
      periodStartDate
      periodEndDate
      timeZone
      participationMode
      location
      languages
      offerStartDate
      offerEndDate
      maximumEnrollments
      applicationFlow
      targetUsers
      enrollmentConditions
      learningOutcomes
      ectsCredits
      eqfLevel
      community {
        id
      }
      institutions {
        id
      }
      thumbnailImage {
        fileId
      }
      additionalImage {
        fileId
      }
    }
    ...ActivityFields_query
  }
`;

const mutation = graphql`
  mutation ActivityEditPageMutation($input: ActivityUpdateInput!) {
    activityUpdate(input: $input) {
      userErrors {
        code
        field
        params
      }
    }
  }
`;

type Data = ActivityEditPageQuery['response'];

function Editor({
  data,
  activity,
}: {
  data: Data;
  activity: NonNullable<Data['activity']>;
}): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const {
    id,
    version,
    viewerCanEdit: _,
    community,
    institutions,
    thumbnailImage,
    additionalImage,
    ...values
  } = activity;
  const viewHref = `/dashboard/activities/${id}/view`;
  const form = useCommandForm<ActivityEditPageMutation>({
    mutation,
    schema: activityUpdateInput,
    values: {
      ...values,
      // Kept with the values that it belongs to, even if the screen is loaded again meanwhile.
      expectedVersion: version,
      communityId: community?.id ?? null,
      institutionIds: institutions?.map((institution) => institution.id) ?? [],
      thumbnailImageId: thumbnailImage?.fileId ?? null,
      additionalImageId: additionalImage?.fileId ?? null,
    },
    fixed: { id },
    success: t('common:form.saved'),
    goTo: () => viewHref,
  });
  return (
    <DashboardPage
      title={t('common:pages.edit')}
      intro={t('editor.intro')}
      parents={[{ label: activity.title, href: viewHref }]}
    >
      <Form form={form} actions={<DraftActions form={form} cancelHref={viewHref} />}>
        <ActivityFields query={data} />
      </Form>
    </DashboardPage>
  );
}

export function ActivityEditPage({ queryRef }: ScreenProps<ActivityEditPageQuery>): ReactNode {
  const data = usePreloadedQuery<ActivityEditPageQuery>(query, queryRef);
  const { activity } = data;
  if (!activity) return <NotFound />;
  return activity.viewerCanEdit ? (
    <Editor key={activity.id} data={data} activity={activity} />
  ) : (
    <NotAllowed />
  );
}
