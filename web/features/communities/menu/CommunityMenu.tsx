import { Divider, Menu, MenuItem } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { CommunityMenu_community$key } from '#web/__generated__/CommunityMenu_community.graphql.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { RouterLink } from '#web/ui/RouterLink.tsx';
import { useMenuCommands } from './useMenuCommands.ts';

const HandOverDialog = lazy(async () => ({
  default: (await import('./HandOverDialog.tsx')).HandOverDialog,
}));

const fragment = graphql`
  fragment CommunityMenu_community on Community {
    id
    version
    isHighlighted
    viewerHasMuted
    viewerCanMute
    viewerCanLeave
    viewerCanInvite
    viewerCanModerate
    viewerCanManage
    viewerCanEdit
    viewerCanHighlight
    viewerCanHandOver
    viewerCanDelete
  }
`;

export interface CommunityMenuProps {
  community: CommunityMenu_community$key;
  open: boolean;
  anchor: HTMLElement | null;
  onClose: () => void;
  /** Items that other features add, at the top. */
  children?: ReactNode;
}

/** All that one rarely does with a community. */
export function CommunityMenu({
  community,
  open,
  anchor,
  onClose,
  children,
}: CommunityMenuProps): ReactNode {
  const { t } = useTranslation(['communities', 'common']);
  const data = useFragment(fragment, community);
  const commands = useMenuCommands(data);
  const [asked, setAsked] = useState<'leave' | 'delete' | 'handOver'>();
  const { id, version, viewerCanMute, viewerCanLeave, viewerCanModerate } = data;
  const pages = [
    data.viewerCanInvite && [t('menu.invite'), `communities/${id}/invitations`],
    data.viewerCanManage && viewerCanModerate && [t('menu.insights'), `communities/${id}/insights`],
    viewerCanModerate && [t('menu.members'), `communityUsers?communityId=${id}`],
    viewerCanModerate && [t('common:pages.reports'), `reports?communityId=${id}`],
    data.viewerCanEdit && [t('common:pages.edit'), `communities/${id}/edit`],
  ].filter((page) => page !== false);

  return (
    <>
      <Menu
        open={open}
        anchorEl={anchor}
        onClose={onClose}
        onClick={onClose}
        slotProps={{ paper: { sx: { maxHeight: '90dvh' } } }}
      >
        {children}
        {viewerCanMute && (
          <MenuItem onClick={commands.toggleMute}>
            {t(data.viewerHasMuted ? 'mute.undo' : 'mute.label')}
          </MenuItem>
        )}
        {viewerCanMute && (
          <MenuItem disabled={!viewerCanLeave} onClick={() => setAsked('leave')}>
            {t(viewerCanLeave ? 'leave.label' : 'leave.lastOwner')}
          </MenuItem>
        )}
        {pages.length > 0 && viewerCanModerate && <Divider />}
        {pages.map(([label, path]) => (
          <MenuItem key={path} component={RouterLink} href={`/dashboard/${path}`}>
            {label}
          </MenuItem>
        ))}
        {data.viewerCanHighlight && (
          <MenuItem onClick={commands.toggleHighlight}>
            {t(data.isHighlighted ? 'highlight.remove' : 'highlight.add')}
          </MenuItem>
        )}
        {data.viewerCanHandOver && (
          <MenuItem onClick={() => setAsked('handOver')}>{t('handOver.label')}</MenuItem>
        )}
        {data.viewerCanDelete && (
          <MenuItem onClick={() => setAsked('delete')} sx={{ color: 'error.main' }}>
            {t('delete.label')}
          </MenuItem>
        )}
      </Menu>
      {asked === 'handOver' && (
        <Suspense>
          <HandOverDialog
            fixed={{ id, expectedVersion: version }}
            onClose={() => setAsked(undefined)}
          />
        </Suspense>
      )}
      {(asked === 'leave' || asked === 'delete') && (
        <ConfirmDialog
          open
          color="error"
          label={t(`${asked}.label`)}
          warning={t(`${asked}.warning`)}
          onClose={() => setAsked(undefined)}
          onConfirm={() => {
            setAsked(undefined);
            commands[asked]();
          }}
        />
      )}
    </>
  );
}
