import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { QUESTION_SETS } from '#domain/activities/question-sets.ts';
import {
  QUESTION_KINDS,
  QUESTION_STAGES,
  hasChoices,
  type QuestionKind,
} from '#domain/activities/vocabulary.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { ChoiceInput } from '#web/ui/form/ChoiceInput.tsx';
import { ListInput } from '#web/ui/form/ListInput.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Columns } from '#web/ui/Panel.tsx';
import type { ShownQuestion } from './question.ts';

type SetName = keyof typeof QUESTION_SETS;
type ReadyKey = { [Name in SetName]: keyof (typeof QUESTION_SETS)[Name] }[SetName];

const BLANK = {
  kind: 'ShortText',
  label: '',
  help: '',
  choices: [],
  isRequired: false,
  stage: 'Applying',
  isSensitive: false,
};

const newKey = (): string => `q${crypto.getRandomValues(new Uint32Array(1)).join('')}`;

function QuestionFields({ path }: { path: string }): ReactNode {
  const { t } = useTranslation('forms');
  const kind = useWatch({ name: `${path}.kind` }) as QuestionKind;
  return (
    <>
      <TextInput name={`${path}.label`} label={t('label')} required />
      <Columns>
        <ChoiceInput
          name={`${path}.kind`}
          label={t('kind')}
          options={QUESTION_KINDS.map((value) => ({ value, label: t(`kinds.${value}`) }))}
          required
        />
        <ChoiceInput
          name={`${path}.stage`}
          label={t('stage')}
          options={QUESTION_STAGES.map((value) => ({ value, label: t(`stages.${value}`) }))}
          required
        />
      </Columns>
      {hasChoices(kind) && (
        <ChoiceInput
          name={`${path}.choices`}
          label={t('choices')}
          hint={t('choicesHint')}
          required
        />
      )}
      <TextInput name={`${path}.help`} label={t('help')} rows={1} />
      <Actions>
        <CheckInput name={`${path}.isRequired`} label={t('isRequired')} />
        <CheckInput name={`${path}.isSensitive`} label={t('isSensitive')} />
      </Actions>
    </>
  );
}

/** Edits an activity's `questions`. */
export function QuestionsInput(): ReactNode {
  const { t } = useTranslation('forms');
  const { getValues } = useFormContext<{ questions: ShownQuestion[] }>();
  const missingFrom = (name: SetName): object[] =>
    Object.entries(QUESTION_SETS[name])
      .filter(([key]) => !getValues('questions').some((question) => question.key === key))
      .map(([key, outline]) => ({
        ...BLANK,
        ...outline,
        key,
        label: t(`ready.${key as ReadyKey}`),
      }));

  return (
    <ListInput
      name="questions"
      label={t('title')}
      rowLabel={(number) => t('numbered', { number })}
      max={LIMITS.form.questions}
      adders={(add) => (
        <>
          <Button variant="outlined" onClick={() => add({ ...BLANK, key: newKey() })}>
            {t('add')}
          </Button>
          {(['academic', 'travel'] as const).map((name) => (
            <Button key={name} onClick={() => add(...missingFrom(name))}>
              {t(`addSet.${name}`)}
            </Button>
          ))}
        </>
      )}
    >
      {(path) => <QuestionFields path={path} />}
    </ListInput>
  );
}
