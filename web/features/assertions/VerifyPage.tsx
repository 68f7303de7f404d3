import VerifiedIcon from '@mui/icons-material/VerifiedOutlined';
import { Alert, Button, Stack, Typography } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { FileVerdict } from '#domain/assertions/findings.ts';
import type { Problem } from '#domain/platform/errors.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { problemOf } from '#web/platform/request-error.ts';
import { Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { checkFile } from './check-file.ts';
import { Verdict } from './Verdict.tsx';

const DROP_ZONE = {
  alignItems: 'center',
  textAlign: 'center',
  p: { xs: 3, sm: 6 },
  border: '2px dashed',
  borderColor: 'divider',
  borderRadius: 2,
};

export function VerifyPage(): ReactNode {
  const { t } = useTranslation(['assertions', 'common']);
  const input = useRef<HTMLInputElement>(null);
  const [isChecking, setIsChecking] = useState(false);
  const [result, setResult] = useState<{
    name: string;
    verdict?: FileVerdict;
    problem?: Problem;
  }>();

  async function check(file?: File): Promise<void> {
    if (!file || isChecking) return;
    setIsChecking(true);
    setResult(undefined);
    const outcome = await checkFile(file).then(
      (verdict) => ({ verdict }),
      (error: unknown) => ({ problem: problemOf(error) }),
    );
    setResult({ name: file.name, ...outcome });
    setIsChecking(false);
  }

  return (
    <Page title={t('common:pages.verify')} intro={t('verify.intro')}>
      <Stack
        spacing={2}
        sx={DROP_ZONE}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          void check(event.dataTransfer.files[0]);
        }}
      >
        <VerifiedIcon color="primary" sx={{ fontSize: 56 }} />
        <Button variant="contained" loading={isChecking} onClick={() => input.current?.click()}>
          {t('verify.choose')}
        </Button>
        <Typography color="textSecondary">{t('verify.hint')}</Typography>
        <input
          hidden
          ref={input}
          type="file"
          accept=".json,.jsonld,.png,.svg,.pdf"
          onChange={({ target }) => {
            void check(target.files?.[0]);
            // So that the same file can be checked again.
            target.value = '';
          }}
        />
      </Stack>
      {result && (
        <Panel title={result.name}>
          {result.problem && <Alert severity="error">{translateProblem(result.problem)}</Alert>}
          {result.verdict && <Verdict verdict={result.verdict} />}
        </Panel>
      )}
      <Button href="/transcript" sx={{ alignSelf: 'start' }}>
        {t('verify.transcript')}
      </Button>
    </Page>
  );
}
