import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { EnquiriesPageQuery } from '#web/__generated__/EnquiriesPageQuery.graphql.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { useFullName } from '../users/useFullName.ts';
import { AnswerDialog } from './AnswerDialog.tsx';
import { Exchange } from './Exchange.tsx';
import type { enquiriesSearch } from './search.ts';

const query = graphql`
  query EnquiriesPageQuery($page: Int, $pageSize: Int, $isAnswered: Boolean) @preloadable {
    enquiries(page: $page, first: $pageSize, filter: { scope: Managed, isAnswered: $isAnswered })
      @required(action: THROW) {
      totalCount
      nodes {
        id
        askedAt
        viewerCanAnswer
        activity @required(action: THROW) {
          id
          title
        }
        asker {
          ...useFullName_user
        }
        ...Exchange_enquiry
      }
    }
  }
`;

export function EnquiriesPage({
  queryRef,
  search,
}: ScreenProps<EnquiriesPageQuery, typeof enquiriesSearch>): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const fullName = useFullName();
  const setSearch = useSetSearch();
  const { enquiries } = usePreloadedQuery<EnquiriesPageQuery>(query, queryRef);
  const toggle = (
    <Button variant="outlined" onClick={() => setSearch({ answered: !search.answered })}>
      {t(search.answered ? 'enquiries.showOpen' : 'enquiries.showAnswered')}
    </Button>
  );
  return (
    <DashboardPage title={t('common:pages.enquiries')} actions={toggle}>
      <Results totalCount={enquiries.totalCount} search={search} empty={t('enquiries.empty')}>
        <Rows>
          {enquiries.nodes.map((enquiry) => (
            <Row
              key={enquiry.id}
              title={enquiry.activity.title}
              href={`/activities/${enquiry.activity.id}`}
              details={[enquiry.asker && fullName(enquiry.asker), formatMoment(enquiry.askedAt)]}
              actions={
                enquiry.viewerCanAnswer && (
                  <DialogButton variant="outlined" label={t('enquiries.answer')}>
                    {(close) => (
                      <AnswerDialog id={enquiry.id} onClose={close}>
                        <Exchange enquiry={enquiry} />
                      </AnswerDialog>
                    )}
                  </DialogButton>
                )
              }
            >
              <Exchange enquiry={enquiry} />
            </Row>
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
