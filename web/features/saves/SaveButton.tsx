import SavedIcon from '@mui/icons-material/Bookmark';
import SaveIcon from '@mui/icons-material/BookmarkBorder';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { useLocation } from 'react-router';
import type { SaveButton_activity$key } from '#web/__generated__/SaveButton_activity.graphql.ts';
import type { SaveButtonMutation } from '#web/__generated__/SaveButtonMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { loginAddress } from '#web/platform/routing/zones.ts';

const fragment = graphql`
  fragment SaveButton_activity on Activity {
    id
    viewerHasSaved
  }
`;

const mutation = graphql`
  mutation SaveButtonMutation($input: ActivitySetSavedInput!) {
    activitySetSaved(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function SaveButton({
  activity,
  isSignedIn,
}: {
  activity: SaveButton_activity$key;
  isSignedIn: boolean;
}): ReactNode {
  const { t } = useTranslation('activities');
  const location = useLocation();
  const { id, viewerHasSaved } = useFragment(fragment, activity);
  const [setSaved, isRunning] = useCommand<SaveButtonMutation>(mutation, {
    success: t(viewerHasSaved ? 'saving.removed' : 'saving.done'),
  });
  return (
    <Button
      startIcon={viewerHasSaved ? <SavedIcon /> : <SaveIcon />}
      aria-busy={isRunning}
      {...(isSignedIn
        ? { onClick: () => setSaved({ activityId: id, isSaved: !viewerHasSaved }) }
        : { href: loginAddress(location) })}
    >
      {t(viewerHasSaved ? 'saving.remove' : 'saving.save')}
    </Button>
  );
}
