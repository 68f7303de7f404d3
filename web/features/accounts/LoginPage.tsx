import { Alert, Button } from '@mui/material';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { LoginPageQuery } from '#web/__generated__/LoginPageQuery.graphql.ts';
import { invitationTokenIn } from '#web/platform/routing/link-search.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import type { SearchOf } from '#web/platform/routing/search.ts';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { hasSignInEnded } from '#web/platform/session/tokens.ts';
import { Actions, Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { FailureAlert } from '../federation/FailureAlert.tsx';
import { UniversitySignIn } from '../federation/UniversitySignIn.tsx';
import { rememberDestination } from './destination.ts';
import { ForgotForm } from './ForgotForm.tsx';
import { RegisterForm } from './RegisterForm.tsx';
import { ResendForm } from './ResendForm.tsx';
import type { loginSearch } from './search.ts';
import { SignInForm } from './SignInForm.tsx';

const query = graphql`
  query LoginPageQuery @preloadable {
    signInOptions @required(action: THROW) {
      registration
      ...UniversitySignIn_options
    }
  }
`;

const FORMS: Record<
  SearchOf<typeof loginSearch>['form'],
  ComponentType<{ onMailed: () => void }>
> = {
  signIn: SignInForm,
  register: RegisterForm,
  forgot: ForgotForm,
  resend: ResendForm,
};

export function LoginPage({
  queryRef,
  search,
}: ScreenProps<LoginPageQuery, typeof loginSearch>): ReactNode {
  const { t } = useTranslation(['accounts', 'federation', 'common']);
  const { signInOptions } = usePreloadedQuery<LoginPageQuery>(query, queryRef);
  const setSearch = useSetSearch();
  const Form = FORMS[search.form];
  const others = (Object.keys(FORMS) as (keyof typeof FORMS)[]).filter(
    (form) => form !== search.form,
  );
  const { registration } = signInOptions;
  const isRestricted = search.form === 'register' && registration !== 'Open';
  return (
    <Page
      title={t(`${search.form}.title`)}
      intro={isRestricted ? undefined : t(`${search.form}.intro`)}
      width="sm"
    >
      {hasSignInEnded() && <Alert severity="warning">{t('common:signInEnded')}</Alert>}
      <FailureAlert failure={search.failure} />
      {search.form === 'signIn' && (
        <UniversitySignIn
          options={signInOptions}
          title={t('federation:credentials')}
          intent={{ redirect: search.redirect }}
        />
      )}
      {isRestricted && !invitationTokenIn(search.redirect) && (
        <Alert severity="info">{t(`register.${registration}`)}</Alert>
      )}
      <Panel title={search.form === 'signIn' ? t('signIn.withPassword') : undefined}>
        <Form onMailed={() => rememberDestination(search.redirect)} />
      </Panel>
      <Actions>
        {others.map((form) => (
          <Button key={form} onClick={() => setSearch({ form, failure: null })}>
            {t(`${form}.link`)}
          </Button>
        ))}
      </Actions>
    </Page>
  );
}
