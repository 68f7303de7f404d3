import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { JoinButton_community$key } from '#web/__generated__/JoinButton_community.graphql.ts';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { SignInButton } from '#web/ui/SignInButton.tsx';

const JoinDialog = lazy(async () => ({ default: (await import('./JoinDialog.tsx')).JoinDialog }));
const Standing = lazy(async () => ({ default: (await import('./Standing.tsx')).Standing }));

const fragment = graphql`
  fragment JoinButton_community on Community {
    id
    isGlobal
    viewerHasMuted
    viewerIsInvited
    viewerCanJoin
    viewerJoinStatus
    ...JoinDialog_community
  }
`;

/** The way into a community, or where the viewer already stands with it. */
export function JoinButton({
  community,
  isSignedIn,
}: {
  community: JoinButton_community$key;
  isSignedIn: boolean;
}): ReactNode {
  const { t } = useTranslation('communities');
  const data = useFragment(fragment, community);
  if (data.isGlobal) return null;
  if (!isSignedIn) return <SignInButton label={t('join.open')} />;
  if (data.viewerCanJoin || data.viewerIsInvited) {
    return (
      <DialogButton
        label={t(data.viewerIsInvited ? 'join.invited' : 'join.open')}
        variant="contained"
        size="large"
      >
        {(close) => <JoinDialog community={data} onClose={close} />}
      </DialogButton>
    );
  }
  const status = data.viewerJoinStatus;
  return (
    status && (
      <Suspense>
        <Standing communityId={data.id} status={status} isMuted={data.viewerHasMuted} />
      </Suspense>
    )
  );
}
