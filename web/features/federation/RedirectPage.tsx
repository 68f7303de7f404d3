import { CircularProgress } from '@mui/material';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { useNavigate, useRevalidator } from 'react-router';
import type { RedirectPageLinkMutation } from '#web/__generated__/RedirectPageLinkMutation.graphql.ts';
import type { RedirectPageLoginMutation } from '#web/__generated__/RedirectPageLoginMutation.graphql.ts';
import { showToast } from '#web/platform/commands/notices.ts';
import { useSend } from '#web/platform/commands/useCommand.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { linkSearch } from '#web/platform/routing/link-search.ts';
import type { SearchOf } from '#web/platform/routing/search.ts';
import { beginSession } from '#web/platform/session/device.ts';
import { storedTokens } from '#web/platform/session/tokens.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { ClaimAddress } from './ClaimAddress.tsx';
import { forgetIntent, savedIntent } from './intent.ts';

const loginMutation = graphql`
  mutation RedirectPageLoginMutation($input: AccountLoginEduGainInput!) {
    accountLoginEduGain(input: $input) {
      session {
        token
        refreshToken
        deviceToken
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

const linkMutation = graphql`
  mutation RedirectPageLinkMutation($input: IdentityLinkInput!) {
    identityLink(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** Trades the token at once. A mail scanner that opens this page lacks the cookie, and spends nothing. */
export function RedirectPage({
  search: { token = '' },
}: {
  search: SearchOf<typeof linkSearch>;
}): ReactNode {
  const { t } = useTranslation('federation');
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const [needsAddress, setNeedsAddress] = useState(false);
  const hasBegun = useRef(false);
  const link = useSend<RedirectPageLinkMutation>(linkMutation, {
    changesNothing: true,
    success: t('linked'),
  });
  const login = useSend<RedirectPageLoginMutation>(loginMutation, {
    changesNothing: true,
    onDone: ({ session }) => beginSession(session),
  });

  async function finishLinking(): Promise<string> {
    const [problem] = await link({ token });
    if (problem) showToast('error', translateProblem(problem));
    return '/profile?tab=account';
  }

  async function finishSigningIn(redirect: string): Promise<string | null> {
    const [problem] = await login({ token });
    if (problem?.code === 'ADDRESS_NEEDED') return null;
    if (!problem) return revalidate().then(() => redirect || '/');
    const failure = problem.code === 'ACCOUNT_SUSPENDED' ? 'suspended' : 'expired';
    return `/login?${new URLSearchParams({ failure, redirect }).toString()}`;
  }

  const finish = useEffectEvent(async () => {
    const intent = savedIntent();
    const next = await (intent === 'link' && storedTokens()
      ? finishLinking()
      : finishSigningIn(intent === 'link' ? '' : intent.redirect));
    if (next === null) return setNeedsAddress(true);
    forgetIntent();
    return navigate(next, { replace: true });
  });

  useEffect(() => {
    // The token works once, and effects run twice in development.
    if (!hasBegun.current) void finish();
    hasBegun.current = true;
  }, []);

  if (needsAddress) return <ClaimAddress token={token} />;
  return (
    <Notice title={t('redirect.title')} text={t('redirect.text')}>
      <CircularProgress aria-label={t('redirect.title')} />
    </Notice>
  );
}
