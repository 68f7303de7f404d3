/* oxlint-disable relay/must-colocate-fragment-spreads -- the route imports the holder's panels. */
import { Alert, AlertTitle, Link, Typography } from '@mui/material';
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
import { useReaderZone } from '#web/platform/i18n/useReaderZone.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { MarkdownPanel } from '#web/ui/MarkdownPanel.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Page } from '#web/ui/Page.tsx';
import { Panel, WithAside } from '#web/ui/Panel.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Award } from './Award.tsx';
import { Downloads } from './Downloads.tsx';
import { Grades } from './Grades.tsx';
import type { OwnersPanels as Panels } from './OwnersPanels.tsx';
import { RecipientTest } from './RecipientTest.tsx';
import { SEVERITIES } from './severities.ts';

const query = graphql`
  query AssertionPageQuery($id: ID!) @preloadable {
    assertion(id: $id) {
      id
      name
      description
      criteria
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
      activity {
        id
        title
      }
      verification {
        status
        checkedAt
      }
      ...Award_assertion
      ...Grades_assertion
      ...Downloads_assertion
      ...OwnersPanels_assertion
    }
    viewer {
      ...OwnersPanels_user
    }
  }
`;

export interface AssertionExtras {
  OwnersPanels?: typeof Panels;
}

export function AssertionPage({
  queryRef,
  OwnersPanels,
}: ScreenProps<AssertionPageQuery> & AssertionExtras): ReactNode {
  const { t, i18n } = useTranslation(['assertions', 'badges', 'common']);
  const zone = useReaderZone();
  const { label } = useLabels();
  const { assertion, viewer } = usePreloadedQuery<AssertionPageQuery>(query, queryRef);
  if (!assertion) return <NotFound />;

  const {
    activity,
    verification,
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
    <Panel title={t('proof')}>
      <Facts
        facts={[
          [t('awardingBody'), awardingBody],
          [
            t('country'),
            new Intl.DisplayNames(i18n.language, { type: 'region' }).of(assertion.country),
          ],
          [t('issuer'), assertion.issuerName],
          [t('issuedOn'), formatDay(assertion.issuedOn, zone)],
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
      hero={
        <Award
          assertion={assertion}
          flaw={status === 'Valid' ? undefined : t(`verification.${status}.title`)}
        />
      }
    >
      <Alert severity={status === 'Replaced' ? 'warning' : SEVERITIES[status]}>
        <AlertTitle sx={{ fontWeight: 700 }}>{t(`verification.${status}.title`)}</AlertTitle>
        {t(`verification.${status}.text`)}{' '}
        {verification && t('checkedAt', { moment: formatMoment(verification.checkedAt, zone) })}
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
      {OwnersPanels && <OwnersPanels assertion={assertion} viewer={viewer} />}
      <WithAside aside={aside}>
        <Panel title={t('achievement')} isPressing>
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
