import { Alert, Button, Stack, TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { TranscriptPageQuery } from '#web/__generated__/TranscriptPageQuery.graphql.ts';
import { formatDate, formatDateRange, formatDay } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Actions, Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import type { transcriptSearch } from './search.ts';
import { TranscriptLink } from './TranscriptButton.tsx';
import { useOutcomeText } from './useOutcomeText.ts';

/* oxlint-disable relay/unused-fields -- `outcomeText` reads them. */
const query = graphql`
  query TranscriptPageQuery($code: String!) @preloadable @throwOnFieldError {
    transcriptCheck(code: $code) {
      replacedAt
      transcript {
        studentName
        studentNumber
        homeName
        activityTitle
        hostName
        eqfLevel
        onSite {
          from
          to
        }
        online {
          from
          to
        }
        isPassed
        mark
        credits
        scale
        issuedOn
        url
      }
    }
  }
`;

const listed = (spans: readonly { from: string; to: string }[]): string =>
  spans.map(({ from, to }) => formatDateRange(from, to)).join('; ');

function CodeForm({ code }: { code: string }): ReactNode {
  const { t } = useTranslation('results');
  const [typed, setTyped] = useState(code);
  const setSearch = useSetSearch();
  return (
    <Stack
      component="form"
      direction={{ xs: 'column', sm: 'row' }}
      spacing={1.5}
      onSubmit={(event) => {
        event.preventDefault();
        setSearch({ code: typed.trim() || null });
      }}
    >
      <TextField
        label={t('transcript.code')}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        sx={{ maxWidth: { sm: 400 } }}
      />
      <Button type="submit" variant="contained">
        {t('transcript.check')}
      </Button>
    </Stack>
  );
}

/** For whoever is given a transcript. */
export function TranscriptPage({
  queryRef,
  search: { code = '' },
}: ScreenProps<TranscriptPageQuery, typeof transcriptSearch>): ReactNode {
  const { t } = useTranslation('results');
  const outcomeText = useOutcomeText();
  const { transcriptCheck: check } = usePreloadedQuery<TranscriptPageQuery>(query, queryRef);
  const { transcript, replacedAt } = check ?? {};
  return (
    <Page title={t('transcript.title')} intro={t('transcript.intro')}>
      <CodeForm key={code} code={code} />
      {code && !check && <Alert severity="error">{t('transcript.unknown')}</Alert>}
      {replacedAt && (
        <Alert severity="warning">{t('transcript.replaced', { day: formatDay(replacedAt) })}</Alert>
      )}
      {transcript && (
        <Panel title={transcript.studentName}>
          <Alert severity="success">{t('transcript.genuine')}</Alert>
          <Facts
            facts={[
              [t('columns.activity'), transcript.activityTitle],
              [t('columns.host'), transcript.hostName],
              [t('columns.isPassed'), outcomeText(transcript)],
              [t('scale.action'), transcript.mark && transcript.scale],
              [t('transcript.home'), transcript.homeName],
              [t('columns.studentNumber'), transcript.studentNumber],
              [t('transcript.onSite'), listed(transcript.onSite)],
              [t('transcript.online'), listed(transcript.online)],
              [t('transcript.level'), transcript.eqfLevel],
              [t('transcript.issuedOn'), formatDate(transcript.issuedOn)],
            ]}
          />
          <Actions>
            <TranscriptLink url={transcript.url} of={transcript.studentName} />
          </Actions>
        </Panel>
      )}
    </Page>
  );
}
