import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { InternalFacts_activity$key } from '#web/__generated__/InternalFacts_activity.graphql.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Panel } from '#web/ui/Panel.tsx';
import { QuestionSummary } from '../../forms/QuestionSummary.tsx';

const fragment = graphql`
  fragment InternalFacts_activity on Activity {
    offerHours
    externalId
    asksReason
    needsHomeConfirmation
    eligibleStudyLevels
    eligibleInstitutions {
      name
    }
    questions {
      key
      ...question_question @relay(mask: false)
    }
    joinEmailBodyOverride
    notifyCentralCommunication
  }
`;

/** The settings that the public page does not show. */
export function InternalFacts({ activity }: { activity: InternalFacts_activity$key }): ReactNode {
  const { t } = useTranslation(['activities', 'forms']);
  const { label } = useLabels();
  const data = useFragment(fragment, activity);
  return (
    <>
      {data.questions.length > 0 && (
        <Panel title={t('forms:title')}>
          <div>
            {data.questions.map((question) => (
              <QuestionSummary key={question.key} question={question} />
            ))}
          </div>
        </Panel>
      )}
      <Panel title={t('editor.behindTheScenes')}>
        <Facts
          facts={[
            [t('fields.joinEmailBodyOverride'), data.joinEmailBodyOverride],
            [
              t('fields.eligibleInstitutionIds'),
              data.eligibleInstitutions?.map(({ name }) => name).join('\n'),
            ],
            [
              t('fields.eligibleStudyLevels'),
              data.eligibleStudyLevels.map((level) => label('studyLevel', level)).join(', '),
            ],
            [t('fields.needsHomeConfirmation'), data.needsHomeConfirmation && t('yes')],
            [t('fields.asksReason'), t(data.asksReason ? 'yes' : 'no')],
            [t('fields.offerHours'), data.offerHours],
            [
              t('fields.notifyCentralCommunication'),
              t(data.notifyCentralCommunication ? 'yes' : 'no'),
            ],
            [t('fields.externalId'), data.externalId],
          ]}
        />
      </Panel>
    </>
  );
}
