import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { FaqEditorPageQuery } from '#web/__generated__/FaqEditorPageQuery.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DeleteButton } from '#web/ui/DeleteButton.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { EmptyState } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { NotAllowed } from '#web/ui/NotFound.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { QuestionDialog, TopicDialog } from './FaqDialogs.tsx';

const query = graphql`
  query FaqEditorPageQuery @preloadable {
    site @required(action: THROW) {
      viewerCanManageContent
    }
    faq @required(action: THROW) {
      id
      version
      order
      name {
        ...translated_text @relay(mask: false)
      }
      questions {
        id
        version
        order
        question {
          ...translated_text @relay(mask: false)
        }
        answer {
          ...translated_markdown @relay(mask: false)
        }
      }
    }
  }
`;

const deleteTopic = graphql`
  mutation FaqEditorPageTopicMutation($input: FaqTopicDeleteInput!) {
    faqTopicDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

const deleteQuestion = graphql`
  mutation FaqEditorPageQuestionMutation($input: FaqQuestionDeleteInput!) {
    faqQuestionDelete(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** The gap leaves room to put something in between later. */
const orderAfter = (items: readonly { order: number }[]): number => (items.at(-1)?.order ?? 0) + 10;

export function FaqEditorPage({ queryRef }: ScreenProps<FaqEditorPageQuery>): ReactNode {
  const { t } = useTranslation(['content', 'common']);
  const language = useLanguage();
  const { site, faq } = usePreloadedQuery<FaqEditorPageQuery>(query, queryRef);
  if (!site.viewerCanManageContent) return <NotAllowed />;
  const topics = faq.map(({ id, name }) => ({ value: id, label: name[language] }));
  const add = (
    <DialogButton variant="contained" label={t('faq.addTopic')}>
      {(close) => <TopicDialog topic={{ order: orderAfter(faq) }} onClose={close} />}
    </DialogButton>
  );
  return (
    <DashboardPage title={t('common:pages.faq')} actions={add}>
      {faq.length === 0 && <EmptyState text={t('faq.empty')} />}
      {faq.map(({ questions, ...topic }) => (
        <Panel key={topic.id} title={topic.name[language]}>
          <Actions>
            <DialogButton variant="outlined" label={t('faq.addQuestion')}>
              {(close) => (
                <QuestionDialog
                  item={{ topicId: topic.id, order: orderAfter(questions) }}
                  topics={topics}
                  onClose={close}
                />
              )}
            </DialogButton>
            <DialogButton label={t('faq.editTopic')}>
              {(close) => <TopicDialog topic={topic} onClose={close} />}
            </DialogButton>
            <DeleteButton mutation={deleteTopic} id={topic.id} warning={t('faq.deleteWarning')} />
          </Actions>
          {questions.length > 0 && (
            <Rows>
              {questions.map(({ id, version, order, question, answer }) => (
                <Row
                  key={id}
                  title={question[language]}
                  details={[`${t('faq.order')}: ${order}`]}
                  actions={
                    <>
                      <DialogButton label={t('common:pages.edit')}>
                        {(close) => (
                          <QuestionDialog
                            item={{ id, version, order, question, answer, topicId: topic.id }}
                            topics={topics}
                            onClose={close}
                          />
                        )}
                      </DialogButton>
                      <DeleteButton mutation={deleteQuestion} id={id} />
                    </>
                  }
                />
              ))}
            </Rows>
          )}
        </Panel>
      ))}
    </DashboardPage>
  );
}
