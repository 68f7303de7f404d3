import { Alert, AlertTitle, Box, Button, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { AssertionPageQuery } from '#web/__generated__/AssertionPageQuery.graphql.ts';
import { formatDay, formatMoment } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { BadgeImage } from '#web/ui/BadgeImage.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { MarkdownPanel } from '#web/ui/MarkdownPanel.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Panel, WithAside } from '#web/ui/Panel.tsx';
import { Grades } from './Grades.tsx';

const query = graphql`
  query AssertionPageQuery($id: ID!) @preloadable {
    assertion(id: $id) {
      id
      name
      description
      criteria
      imageUrl
      recipientName
      issuerName
      awardingBody
      ectsCredits
      eqfLevel
      issuedOn
      validUntil
      credentialUrl
      activity {
        id
        title
      }
      verification {
        status
        checkedAt
      }
      ...Grades_assertion
    }
  }
`;

const SEVERITIES = {
  Valid: 'success',
  Revoked: 'error',
  Invalid: 'error',
  Expired: 'warning',
  NotYetValid: 'warning',
  Unverifiable: 'warning',
} as const;

export function AssertionPage({ queryRef }: ScreenProps<AssertionPageQuery>): ReactNode {
  const { t, i18n } = useTranslation('assertions');
  const { assertion } = usePreloadedQuery<AssertionPageQuery>(query, queryRef);
  if (!assertion) return <NotFound />;

  const { activity, verification, recipientName, awardingBody, validUntil } = assertion;
  const status = verification?.status ?? 'Unverifiable';
  const aside = (
    <Panel>
      <Box sx={{ alignSelf: 'center' }}>
        <BadgeImage url={assertion.imageUrl} size={200} />
      </Box>
      <Facts
        facts={[
          [t('recipient'), recipientName],
          [t('awardingBody'), awardingBody],
          [t('issuer'), assertion.issuerName],
          [t('issuedOn'), formatDay(assertion.issuedOn)],
          [t('validUntil'), validUntil ? formatMoment(validUntil) : t('neverExpires')],
          [t('ectsCredits'), assertion.ectsCredits?.toLocaleString(i18n.language)],
          [t('eqfLevel'), assertion.eqfLevel],
          [
            t('activity'),
            activity && <Link href={`/activities/${activity.id}`}>{activity.title}</Link>,
          ],
        ]}
      />
      <Button
        component="a"
        variant="outlined"
        href={assertion.credentialUrl}
        download={`${assertion.id}.json`}
      >
        {t('download')}
      </Button>
    </Panel>
  );
  return (
    <Page title={assertion.name} intro={t('awarded', { recipientName, awardingBody })}>
      <Alert severity={SEVERITIES[status]}>
        <AlertTitle sx={{ fontWeight: 700 }}>{t(`verification.${status}.title`)}</AlertTitle>
        {t(`verification.${status}.text`)}{' '}
        {verification && t('checkedAt', { moment: formatMoment(verification.checkedAt) })}
      </Alert>
      <WithAside aside={aside}>
        <Panel title={t('achievement')}>
          <Typography sx={{ whiteSpace: 'pre-line' }}>{assertion.description}</Typography>
        </Panel>
        <Panel title={t('grades')}>
          <Grades assertion={assertion} />
        </Panel>
        <MarkdownPanel title={t('criteria')} text={assertion.criteria} />
      </WithAside>
    </Page>
  );
}
