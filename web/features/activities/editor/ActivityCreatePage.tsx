import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { activityCreateInput } from '#domain/activities/inputs.ts';
import type { ActivityCreatePageMutation } from '#web/__generated__/ActivityCreatePageMutation.graphql.ts';
import type { ActivityCreatePageQuery } from '#web/__generated__/ActivityCreatePageQuery.graphql.ts';
import { useCommandForm } from '#web/platform/commands/useCommandForm.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { DraftActions } from '#web/ui/form/DraftActions.tsx';
import { Form } from '#web/ui/form/Form.tsx';
import { NotAllowed } from '#web/ui/NotFound.tsx';
import { ActivityFields } from './ActivityFields.tsx';
import { Preview } from './Preview.tsx';
import { BLANK } from './values.ts';

const query = graphql`
  query ActivityCreatePageQuery @preloadable {
    site {
      viewerCanCreateActivities
    }
    viewer {
      institution {
        timeZone
      }
    }
  }
`;

const mutation = graphql`
  mutation ActivityCreatePageMutation($input: ActivityCreateInput!) {
    activityCreate(input: $input) {
      activity {
        id
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ActivityCreatePage({ queryRef }: ScreenProps<ActivityCreatePageQuery>): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const data = usePreloadedQuery<ActivityCreatePageQuery>(query, queryRef);
  const institution = data.viewer?.institution;
  const form = useCommandForm<ActivityCreatePageMutation>({
    mutation,
    schema: activityCreateInput,
    values: {
      ...BLANK,
      providerId: null,
      timeZone: institution?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    },
    success: t('common:form.saved'),
    goTo: ({ activity }) => `/dashboard/activities/${activity?.id}/view`,
  });

  if (!data.site?.viewerCanCreateActivities) return <NotAllowed />;
  return (
    <DashboardPage
      title={t('create')}
      crumb={t('common:pages.create')}
      intro={t('editor.intro')}
      parents={[{ label: t('common:pages.activitiesDashboard'), href: '/dashboard/activities' }]}
    >
      <Form
        form={form}
        actions={
          <>
            <DialogButton label={t('editor.preview')}>
              {(close) => <Preview onClose={close} />}
            </DialogButton>
            <DraftActions form={form} cancelHref="/dashboard/activities" />
          </>
        }
      >
        <ActivityFields isNew asksForProvider={!institution} />
      </Form>
    </DashboardPage>
  );
}
