import { Alert, AlertTitle, Box, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { AssertionPageQuery } from '#web/__generated__/AssertionPageQuery.graphql.ts';
import {
  formatDateRange,
  formatDay,
  formatLastDay,
  formatMoment,
} from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { BadgeImage } from '#web/ui/BadgeImage.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { MarkdownPanel } from '#web/ui/MarkdownPanel.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Page } from '#web/ui/Page.tsx';
import { Panel, WithAside } from '#web/ui/Panel.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { KeepAccountPrompt } from '../accounts/KeepAccountPrompt.tsx';
import { Corrections } from './Corrections.tsx';
import { Downloads } from './Downloads.tsx';
import { Grades } from './Grades.tsx';
import { RecipientTest } from './RecipientTest.tsx';
import { SEVERITIES } from './severities.ts';
import { SharePanel } from './SharePanel.tsx';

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
      activityStartDate
      activityEndDate
      eqfLevel
      issuedOn
      validUntil
      country
      learningOutcomes
      participationMode
      assessment
      qualityAssurance
      revocationReason
      isReplaced
      replacement {
        id
      }
      viewerCanShare
      viewerCanRevoke
      activity {
        id
        title
      }
      verification {
        status
        checkedAt
      }
      ...Grades_assertion
      ...Downloads_assertion
      ...SharePanel_assertion
      ...Corrections_assertion
    }
    viewer {
      ...KeepAccountPrompt_user
    }
  }
`;

export function AssertionPage({ queryRef }: ScreenProps<AssertionPageQuery>): ReactNode {
  const { t, i18n } = useTranslation(['assertions', 'badges', 'common']);
  const { label } = useLabels();
  const { assertion, viewer } = usePreloadedQuery<AssertionPageQuery>(query, queryRef);
  if (!assertion) return <NotFound />;

  const {
    activity,
    verification,
    recipientName,
    awardingBody,
    validUntil,
    participationMode,
    revocationReason,
    isReplaced,
    replacement,
  } = assertion;
  const checked = verification?.status ?? 'Unverifiable';
  const status = isReplaced && checked === 'Revoked' ? 'Replaced' : checked;
  const aside = (
    <Panel>
      <Box sx={{ alignSelf: 'center' }}>
        <BadgeImage url={assertion.imageUrl} size={200} isLeading />
      </Box>
      <Facts
        facts={[
          [t('recipient'), recipientName],
          [t('awardingBody'), awardingBody],
          [
            t('country'),
            new Intl.DisplayNames(i18n.language, { type: 'region' }).of(assertion.country),
          ],
          [t('issuer'), assertion.issuerName],
          [t('issuedOn'), formatDay(assertion.issuedOn)],
          [t('validUntil'), validUntil ? formatLastDay(validUntil) : t('neverExpires')],
          [t('period'), formatDateRange(assertion.activityStartDate, assertion.activityEndDate)],
          [t('ectsCredits'), assertion.ectsCredits?.toLocaleString(i18n.language)],
          [t('eqfLevel'), assertion.eqfLevel],
          [
            t('participationMode'),
            participationMode && label('participationMode', participationMode),
          ],
          [t('badges:fields.assessment'), assertion.assessment],
          [t('badges:fields.qualityAssurance'), assertion.qualityAssurance],
          [
            t('activity'),
            activity && <Link href={`/activities/${activity.id}`}>{activity.title}</Link>,
          ],
        ]}
      />
      <Downloads assertion={assertion} />
    </Panel>
  );
  return (
    <Page
      title={assertion.name}
      intro={t('awarded', { recipientName, awardingBody })}
      actions={assertion.viewerCanRevoke && <Corrections assertion={assertion} />}
    >
      <Alert severity={status === 'Replaced' ? 'warning' : SEVERITIES[status]}>
        <AlertTitle sx={{ fontWeight: 700 }}>{t(`verification.${status}.title`)}</AlertTitle>
        {t(`verification.${status}.text`)}{' '}
        {verification && t('checkedAt', { moment: formatMoment(verification.checkedAt) })}
        {revocationReason && (
          <div>
            <PlainText>{t('common:review.reasonGiven', { reason: revocationReason })}</PlainText>
          </div>
        )}
        {isReplaced && (
          <div>
            {replacement ? (
              <Link href={`/badge/${replacement.id}`}>{t('replacement.open')}</Link>
            ) : (
              t('replacement.ask')
            )}
          </div>
        )}
      </Alert>
      {assertion.viewerCanShare && viewer && <KeepAccountPrompt user={viewer} />}
      <WithAside aside={aside}>
        {assertion.viewerCanShare && <SharePanel assertion={assertion} />}
        <Panel title={t('achievement')}>
          <Typography>
            <PlainText>{assertion.description}</PlainText>
          </Typography>
        </Panel>
        <Panel title={t('grades')}>
          <Grades assertion={assertion} />
        </Panel>
        <MarkdownPanel title={t('criteria')} text={assertion.criteria} />
        <MarkdownPanel title={t('learningOutcomes')} text={assertion.learningOutcomes} />
        <RecipientTest key={assertion.id} id={assertion.id} />
      </WithAside>
    </Page>
  );
}
