import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SearchOf } from '#web/platform/routing/search.ts';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { Actions, Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { RegisterForm } from './RegisterForm.tsx';
import { ResendForm } from './ResendForm.tsx';
import type { loginSearch } from './search.ts';
import { SignInForm } from './SignInForm.tsx';

const FORMS = { signIn: SignInForm, register: RegisterForm, resend: ResendForm };

export function LoginPage({ search }: { search: SearchOf<typeof loginSearch> }): ReactNode {
  const { t } = useTranslation('accounts');
  const setSearch = useSetSearch();
  const Form = FORMS[search.form];
  const others = (Object.keys(FORMS) as (keyof typeof FORMS)[]).filter(
    (form) => form !== search.form,
  );
  return (
    <Page title={t(`${search.form}.title`)} intro={t(`${search.form}.intro`)} width="sm">
      <Panel>
        <Form />
      </Panel>
      <Actions>
        {others.map((form) => (
          <Button key={form} onClick={() => setSearch({ form })}>
            {t(`${form}.link`)}
          </Button>
        ))}
      </Actions>
    </Page>
  );
}
