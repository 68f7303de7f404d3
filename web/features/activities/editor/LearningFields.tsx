import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkdownInput } from '#web/ui/form/MarkdownInput.tsx';
import { NumberInput } from '#web/ui/form/NumberInput.tsx';
import { Columns, Panel } from '#web/ui/Panel.tsx';
import { useFieldProps } from './useFieldProps.ts';

export function LearningFields(): ReactNode {
  const { t } = useTranslation('activities');
  const field = useFieldProps();
  return (
    <Panel title={t('editor.learning')}>
      <MarkdownInput {...field('learningOutcomes')} rows={3} />
      <Columns>
        <NumberInput {...field('ectsCredits')} />
        <NumberInput {...field('eqfLevel')} hint={t('editor.eqfHint')} />
      </Columns>
    </Panel>
  );
}
