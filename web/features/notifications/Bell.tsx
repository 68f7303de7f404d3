import BellIcon from '@mui/icons-material/NotificationsNone';
import { Badge, IconButton } from '@mui/material';
import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { useTranslation } from 'react-i18next';
import { commitLocalUpdate, graphql, requestSubscription, useRelayEnvironment } from 'react-relay';
import { useMatch, useRevalidator } from 'react-router';
import type { BellSubscription } from '#web/__generated__/BellSubscription.graphql.ts';

const subscription = graphql`
  subscription BellSubscription {
    inboxChanged {
      unreadCount
      stamp
    }
  }
`;

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

export function Bell(): ReactNode {
  const { t } = useTranslation();
  const environment = useRelayEnvironment();
  const [count, setCount] = useState(0);
  // Browsers allow few connections to one host, so a hidden tab gives its own up.
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const [isListOpen, { revalidate }] = [useMatch('/notifications') !== null, useRevalidator()];
  const lastStamp = useRef<string>(undefined);
  const forgetLists = (): void =>
    commitLocalUpdate(environment, (store) => store.invalidateStore());

  const follow = useEffectEvent((inbox?: BellSubscription['response']['inboxChanged']) => {
    setCount(inbox?.unreadCount ?? 0);
    if (isListOpen && lastStamp.current && inbox?.stamp !== lastStamp.current) {
      forgetLists();
      void revalidate();
    }
    lastStamp.current = inbox?.stamp;
  });

  useEffect(() => {
    if (isHidden) return undefined;
    const following = requestSubscription<BellSubscription>(environment, {
      subscription,
      variables: {},
      onNext: (data) => follow(data?.inboxChanged),
      // A count that is no longer followed would go stale unnoticed.
      onError: () => setCount(0),
    });
    return () => following.dispose();
  }, [environment, isHidden]);

  return (
    <IconButton
      href="/notifications"
      aria-label={t('bell', { unread: count })}
      // A list that was preloaded may be older than the count.
      onClick={forgetLists}
    >
      <Badge badgeContent={count} color="primary" slotProps={{ badge: { style: { right: 4 } } }}>
        <BellIcon />
      </Badge>
    </IconButton>
  );
}
