import { Typography } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { TextPageQuery } from '#web/__generated__/TextPageQuery.graphql.ts';
import { formatDay } from '#web/platform/i18n/dates.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { useReaderZone } from '#web/platform/i18n/useReaderZone.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Markdown } from '#web/ui/Markdown.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const TextDialog = lazy(async () => ({ default: (await import('./TextDialog.tsx')).TextDialog }));

const query = graphql`
  query TextPageQuery($name: SitePageName!) @preloadable {
    site @required(action: THROW) {
      viewerCanSetUp
    }
    sitePage(name: $name) @required(action: THROW) {
      name
      version
      createdAt
      body {
        ...translated_markdown @relay(mask: false)
      }
    }
  }
`;

const TITLES = {
  PrivacyPolicy: 'privacy',
  Terms: 'terms',
  Support: 'support',
  Guide: 'guide',
} as const;

export function TextPage({ queryRef }: ScreenProps<TextPageQuery>): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const zone = useReaderZone();
  const language = useLanguage();
  const { site, sitePage } = usePreloadedQuery<TextPageQuery>(query, queryRef);
  const title = t(`common:pages.${TITLES[sitePage.name]}`);
  const edit = site.viewerCanSetUp && (
    <DialogButton variant="outlined" label={t('common:pages.edit')}>
      {(close) => <TextDialog title={title} page={sitePage} onClose={close} />}
    </DialogButton>
  );
  return (
    <Page title={title} width="md" actions={edit}>
      <Panel>
        <Typography variant="overline" component="h2" color="textSecondary">
          {t('version', { version: sitePage.version, day: formatDay(sitePage.createdAt, zone) })}
        </Typography>
        <Markdown>{sitePage.body[language]}</Markdown>
      </Panel>
    </Page>
  );
}
