import { Alert, Button, Typography } from '@mui/material';
import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { useLocation } from 'react-router';
import { INVITATION_REFUSALS } from '#domain/communities/vocabulary.ts';
import type { InvitationPageDeclineMutation } from '#web/__generated__/InvitationPageDeclineMutation.graphql.ts';
import type { InvitationPageQuery } from '#web/__generated__/InvitationPageQuery.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { linkSearch } from '#web/platform/routing/link-search.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { loginAddress } from '#web/platform/routing/zones.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { Actions, Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { CommunityCover } from '../CommunityCover.tsx';

const AcceptForm = lazy(async () => ({ default: (await import('./AcceptForm.tsx')).AcceptForm }));

const query = graphql`
  query InvitationPageQuery($token: String!) @preloadable {
    viewer {
      id
    }
    invitationPreview(token: $token) {
      kind
      status
      expiresAt
      community {
        id
        name
        shortDescription
        memberCount
        viewerJoinStatus
        ...CommunityCover_community
      }
    }
  }
`;

const declineMutation = graphql`
  mutation InvitationPageDeclineMutation($input: InvitationDeclineInput!) {
    invitationDecline(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** Opening it changes nothing until a button is pressed, because mail scanners open links. */
export function InvitationPage({
  queryRef,
  search: { token = '' },
}: ScreenProps<InvitationPageQuery, typeof linkSearch>): ReactNode {
  const { t } = useTranslation(['invitations', 'communities', 'common', 'errors']);
  const { viewer, invitationPreview: invitation } = usePreloadedQuery<InvitationPageQuery>(
    query,
    queryRef,
  );
  const [decline, isDeclining] = useCommand<InvitationPageDeclineMutation>(declineMutation, {
    success: t('answer.declined'),
  });
  const login = loginAddress(useLocation());
  if (!invitation)
    return (
      <Page title={t('answer.crumb')} width="sm">
        <Alert severity="warning">{t('answer.unknown')}</Alert>
      </Page>
    );

  const {
    id,
    name,
    shortDescription,
    memberCount,
    viewerJoinStatus: standing,
  } = invitation.community;
  const own = standing === 'Accepted' ? 'ALREADY_MEMBER' : standing === 'Banned' ? 'BANNED' : null;
  const refusal = own ?? INVITATION_REFUSALS[invitation.status];
  return (
    <Page
      title={t('answer.title', { name })}
      crumb={t('answer.crumb')}
      intro={shortDescription}
      width="sm"
    >
      <CommunityCover community={invitation.community} />
      {refusal ? (
        <Alert severity={standing === 'Accepted' ? 'success' : 'warning'}>
          {t(`errors:${refusal}`)}
        </Alert>
      ) : (
        <Panel>
          <Typography color="textSecondary">
            {t('communities:members', { count: memberCount })} ·{' '}
            {t('until', { moment: formatMoment(invitation.expiresAt) })}
          </Typography>
          {viewer ? (
            <Suspense>
              <AcceptForm token={token} communityId={id} name={name} />
            </Suspense>
          ) : (
            <>
              <Button variant="contained" size="large" href={login}>
                {t('answer.signIn')}
              </Button>
              <Button variant="outlined" size="large" href={`${login}&form=register`}>
                {t('answer.register')}
              </Button>
            </>
          )}
        </Panel>
      )}
      <Actions>
        <Button href={`/community/${id}`}>{t('answer.visit')}</Button>
        {!refusal && invitation.kind !== 'Link' && (
          <ConfirmButton
            label={t('answer.decline')}
            warning={t('answer.declineWarning')}
            loading={isDeclining}
            onConfirm={() => decline({ token })}
          />
        )}
      </Actions>
    </Page>
  );
}
