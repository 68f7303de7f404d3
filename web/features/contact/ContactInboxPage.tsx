import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ContactInboxPageMarkMutation } from '#web/__generated__/ContactInboxPageMarkMutation.graphql.ts';
import type { ContactInboxPageQuery } from '#web/__generated__/ContactInboxPageQuery.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DeleteButton } from '#web/ui/DeleteButton.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import type { contactSearch } from './search.ts';

const query = graphql`
  query ContactInboxPageQuery($page: Int, $pageSize: Int, $isHandled: Boolean) @preloadable {
    contactMessages(page: $page, first: $pageSize, filter: { isHandled: $isHandled })
      @required(action: THROW) {
      totalCount
      nodes {
        id
        name
        email
        subject
        message
        createdAt
        isHandled
      }
    }
  }
`;

const marking = graphql`
  mutation ContactInboxPageMarkMutation($input: ContactMessageMarkInput!) {
    contactMessageMark(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const deletion = graphql`
  mutation ContactInboxPageDeleteMutation($input: ContactMessageDeleteInput!) {
    contactMessageDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ContactInboxPage({
  queryRef,
  search,
}: ScreenProps<ContactInboxPageQuery, typeof contactSearch>): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const { contactMessages } = usePreloadedQuery<ContactInboxPageQuery>(query, queryRef);
  const [mark, isMarking] = useCommand<ContactInboxPageMarkMutation>(marking);
  const setSearch = useSetSearch();
  const toggle = (
    <Button variant="outlined" onClick={() => setSearch({ handled: !search.handled })}>
      {t(search.handled ? 'contact.showOpen' : 'contact.showHandled')}
    </Button>
  );
  return (
    <DashboardPage title={t('common:pages.contactMessages')} actions={toggle}>
      <Results totalCount={contactMessages.totalCount} search={search} empty={t('contact.empty')}>
        <Rows>
          {contactMessages.nodes.map(
            ({ id, name, email, subject, message, createdAt, isHandled }) => (
              <Row
                key={id}
                title={subject}
                details={[name, email, formatMoment(createdAt)]}
                actions={
                  <>
                    <Button
                      component="a"
                      href={`mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(`Re: ${subject}`)}`}
                    >
                      {t('contact.reply')}
                    </Button>
                    <Button
                      disabled={isMarking}
                      onClick={() => mark({ id, isHandled: !isHandled })}
                    >
                      {t(isHandled ? 'contact.reopen' : 'contact.handle')}
                    </Button>
                    <DeleteButton mutation={deletion} id={id} />
                  </>
                }
              >
                <Typography>
                  <PlainText>{message}</PlainText>
                </Typography>
              </Row>
            ),
          )}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
