import { Button, CircularProgress } from '@mui/material';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { useNavigate, useRevalidator } from 'react-router';
import type { Problem } from '#domain/platform/errors.ts';
import type { RedirectPageLinkMutation } from '#web/__generated__/RedirectPageLinkMutation.graphql.ts';
import type { RedirectPageLoginMutation } from '#web/__generated__/RedirectPageLoginMutation.graphql.ts';
import { showToast } from '#web/platform/commands/notices.ts';
import { useSend } from '#web/platform/commands/useCommand.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { RequestError } from '#web/platform/request-error.ts';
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

const FAILURES: Partial<Record<Problem['code'], string>> = {
  ACCOUNT_SUSPENDED: 'suspended',
  INVITATION_NEEDED: 'closed',
  INVITATION_USED_UP: 'closed',
  PARTNER_ADDRESS_NEEDED: 'closed',
  LINK_FROM_PROFILE: 'hasFactor',
  LINK_NEEDS_ADMIN: 'privileged',
};

/** A failure that says nothing about the token, which may well be good. */
const mayPass = ({ code }: Problem): boolean =>
  code === 'RATE_LIMITED' || new RequestError(code).isFault;

/** Trades the token at once. A mail scanner that opens this page lacks the cookie, and spends nothing. */
export function RedirectPage({
  search: { token = '' },
}: {
  search: SearchOf<typeof linkSearch>;
}): ReactNode {
  const { t } = useTranslation(['federation', 'common']);
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const [needsAddress, setNeedsAddress] = useState(false);
  const [fault, setFault] = useState<Problem | null>(null);
  const hasBegun = useRef(false);
  const link = useSend<RedirectPageLinkMutation>(linkMutation, {
    changesNothing: true,
    success: t('linked'),
  });
  const login = useSend<RedirectPageLoginMutation>(loginMutation, {
    changesNothing: true,
    onDone: ({ session }) => beginSession(session),
  });

  async function finish(): Promise<void> {
    setFault(null);
    const intent = savedIntent();
    const isLinking = intent === 'link' && storedTokens() !== null;
    const [problem] = await (isLinking ? link : login)({ token });
    if (problem && mayPass(problem)) return setFault(problem);
    if (problem?.code === 'ADDRESS_NEEDED') return setNeedsAddress(true);

    forgetIntent();
    const redirect = intent === 'link' ? '' : intent.redirect;
    const leaveFor = async (next: string): Promise<void> => navigate(next, { replace: true });
    if (isLinking) {
      if (problem) showToast('error', translateProblem(problem));
      return leaveFor('/profile?tab=account');
    }
    if (!problem) return revalidate().then(() => leaveFor(redirect || '/'));
    const failure = FAILURES[problem.code] ?? 'expired';
    return leaveFor(`/login?${new URLSearchParams({ failure, redirect }).toString()}`);
  }

  const begin = useEffectEvent(() => void finish());
  useEffect(() => {
    // The token works once, and effects run twice in development.
    if (!hasBegun.current) begin();
    hasBegun.current = true;
  }, []);

  if (needsAddress) return <ClaimAddress token={token} />;
  if (fault) {
    return (
      <Notice title={t('common:routeError.title')} text={translateProblem(fault)}>
        <Button variant="contained" onClick={() => void finish()}>
          {t('common:routeError.tryAgain')}
        </Button>
      </Notice>
    );
  }
  return (
    <Notice title={t('redirect.title')} text={t('redirect.text')}>
      <CircularProgress aria-label={t('redirect.title')} />
    </Notice>
  );
}
