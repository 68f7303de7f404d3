import { Button } from '@mui/material';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { CheckInput } from '#web/ui/form/CheckInput.tsx';
import { type FormStep, Steps } from '#web/ui/form/Steps.tsx';
import { TextInput } from '#web/ui/form/TextInput.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { ApplyingFields } from './ApplyingFields.tsx';
import { Checklist } from './Checklist.tsx';
import { LearningFields } from './LearningFields.tsx';
import { SelectionFields } from './SelectionFields.tsx';
import { STEP_FIELDS, hasDepth, isDropIn } from './steps.ts';
import { useFieldProps } from './useFieldProps.ts';
import { BLANK } from './values.ts';
import { WhatFields } from './WhatFields.tsx';
import { WhenFields } from './WhenFields.tsx';

interface ActivityFieldsProps {
  asksForProvider?: boolean;
  /** Lets the type that is chosen decide how people apply. */
  isNew?: boolean;
  /** Leaves out what an amendment cannot change. */
  isAmending?: boolean;
}

export function ActivityFields({
  asksForProvider,
  isNew,
  isAmending,
}: ActivityFieldsProps): ReactNode {
  const { t } = useTranslation('activities');
  const field = useFieldProps();
  const { getValues, setValue, getFieldState } = useFormContext();
  const isSimple = isDropIn(useWatch({ name: 'offerType' }));
  const [wantsDepth, setWantsDepth] = useState(false);
  if (isSimple && !wantsDepth && hasDepth(getValues())) setWantsDepth(true);

  const suggest = useEffectEvent(() => {
    const suggested = {
      applicationFlow: isSimple ? 'AutoEnrollment' : BLANK.applicationFlow,
      asksReason: !isSimple,
    };
    for (const [name, value] of Object.entries(suggested))
      if (isNew && !getFieldState(name).isDirty) setValue(name, value);
  });
  useEffect(() => suggest(), [isSimple]);

  const step = (name: keyof typeof STEP_FIELDS, content: FormStep['content']): FormStep => ({
    label: t(`editor.${name}`),
    fields: STEP_FIELDS[name],
    content,
  });
  const isDeep = wantsDepth || !isSimple;
  return (
    <Steps
      steps={[
        step('what', () => <WhatFields isAmending={isAmending} />),
        step('whenAndWhere', () => (
          <WhenFields asksForProvider={asksForProvider} isAmending={isAmending} />
        )),
        step('applying', () => (
          <>
            <ApplyingFields />
            {!isDeep && (
              <Actions>
                <Button onClick={() => setWantsDepth(true)}>{t('editor.moreSteps')}</Button>
              </Actions>
            )}
          </>
        )),
        ...(isDeep
          ? [
              step('selection', () => <SelectionFields />),
              step('learning', () => <LearningFields />),
            ]
          : []),
        step('finish', (goTo) => (
          <>
            <Panel title={t('editor.behindTheScenes')}>
              <CheckInput
                {...field('notifyCentralCommunication')}
                hint={t('editor.communicationHint')}
              />
              {!isAmending && (
                <TextInput {...field('externalId')} hint={t('editor.externalIdHint')} />
              )}
            </Panel>
            <Checklist goTo={goTo} />
          </>
        )),
      ]}
    />
  );
}
