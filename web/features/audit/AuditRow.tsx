import HistoryIcon from '@mui/icons-material/History';
import PersonSearchIcon from '@mui/icons-material/PersonSearchOutlined';
import { Box, IconButton, Link, Stack, Tooltip, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { AuditRow_entry$key } from '#web/__generated__/AuditRow_entry.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { useLabels } from '#web/ui/options.ts';
import { useFullName } from '../users/useFullName.ts';
import { useActorName } from './useActorName.ts';
import { useItem } from './useItem.ts';

const fragment = graphql`
  fragment AuditRow_entry on AuditEntry {
    kind
    action
    itemId
    occurredAt
    siteRole
    communityRole
    person {
      ...useFullName_user
    }
    actor {
      id
      ...useActorName_node
    }
    item {
      ...useItem_node
    }
  }
`;

function Shortcut(props: {
  label: string;
  search: Record<string, string>;
  children: ReactNode;
}): ReactNode {
  return (
    <Tooltip title={props.label}>
      <IconButton href={`/dashboard/audit?${new URLSearchParams(props.search).toString()}`}>
        {props.children}
      </IconButton>
    </Tooltip>
  );
}

/** Denser than other rows, since a log is read by the dozen. */
export function AuditRow({ entry }: { entry: AuditRow_entry$key }): ReactNode {
  const { t } = useTranslation('audit');
  const [actorName, describe, fullName] = [useActorName(), useItem(), useFullName()];
  const { label } = useLabels();
  const { kind, action, itemId, occurredAt, actor, item, person, siteRole, communityRole } =
    useFragment(fragment, entry);
  const { names = [], href } = item ? describe(item) : {};
  const concerned = [
    person && fullName(person),
    siteRole && label('siteRole', siteRole),
    communityRole && label('communityRole', communityRole),
  ].filter((name) => !names.includes(name));
  const itemName = [...names, ...concerned].filter(Boolean).join(' · ') || itemId;
  const who = actor ? actorName(actor) : t('nobody');
  return (
    <Stack
      component="li"
      direction="row"
      sx={{ py: 1.25, pl: { xs: 2, sm: 2.5 }, pr: 1, alignItems: 'center' }}
    >
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography>
          <b>
            {t(`kinds.${kind}`)}: {t(`actions.${action}`)}
          </b>
        </Typography>
        <Typography variant="body2" noWrap={itemName === itemId}>
          {href ? <Link href={href}>{itemName}</Link> : itemName}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          <time dateTime={occurredAt}>{formatMoment(occurredAt)}</time> · {who}
        </Typography>
      </Box>
      {actor && (
        <Shortcut label={t('byActor', { name: who })} search={{ actorId: actor.id }}>
          <PersonSearchIcon />
        </Shortcut>
      )}
      <Shortcut label={t('ofItem', { name: itemName })} search={{ itemId }}>
        <HistoryIcon />
      </Shortcut>
    </Stack>
  );
}
