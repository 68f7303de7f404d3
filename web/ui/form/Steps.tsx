import { Button, Chip, FormControlLabel, Stack, Switch } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { localStore } from '#web/platform/storage.ts';
import { Actions } from '../Page.tsx';

const PREFERENCE = 'showsAllSteps';

export interface FormStep {
  label: string;
  /** The names of its fields, so that a problem can bring it into view. */
  fields: readonly string[];
  content: (goTo: (field: string) => void) => ReactNode;
}

/** A long form, a step at a time. The other steps are only hidden, so that nothing typed or half typed is lost. */
export function Steps({ steps }: { steps: readonly FormStep[] }): ReactNode {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState(0);
  const [showsAll, setShowsAll] = useState(() => localStore.getItem(PREFERENCE) === 'true');
  const [top, setTop] = useState<HTMLDivElement | null>(null);
  const { errors, submitCount } = useFormState();
  const current = Math.min(chosen, steps.length - 1);
  const hasProblem = ({ fields }: FormStep): boolean => fields.some((field) => field in errors);

  const [seen, setSeen] = useState(0);
  if (submitCount !== seen) {
    setSeen(submitCount);
    const firstFaulty = steps.findIndex(hasProblem);
    if (firstFaulty !== -1) setChosen(firstFaulty);
  }

  function open(index: number): void {
    setChosen(index);
    top?.focus();
  }
  const goTo = (field: string): void =>
    open(steps.findIndex(({ fields }) => fields.includes(field)));
  function toggle(isOn: boolean): void {
    setShowsAll(isOn);
    localStore.setItem(PREFERENCE, String(isOn));
  }

  return (
    <>
      <Stack
        ref={setTop}
        tabIndex={-1}
        direction="row"
        spacing={1}
        sx={{ flexWrap: 'wrap', alignItems: 'center', outline: 0 }}
      >
        {!showsAll &&
          steps.map((step, index) => (
            <Chip
              key={step.label}
              label={`${index + 1}. ${step.label}`}
              aria-current={index === current && 'step'}
              color={hasProblem(step) ? 'error' : index === current ? 'primary' : 'default'}
              variant={index === current ? 'filled' : 'outlined'}
              onClick={() => setChosen(index)}
            />
          ))}
        <FormControlLabel
          sx={{ ml: 'auto' }}
          label={t('form.allSteps')}
          control={<Switch checked={showsAll} onChange={(_, isOn) => toggle(isOn)} />}
        />
      </Stack>
      {steps.map(({ label, content }, index) => (
        <Stack
          key={label}
          spacing={2.5}
          sx={{ display: showsAll || index === current ? 'flex' : 'none' }}
        >
          {content(goTo)}
        </Stack>
      ))}
      {!showsAll && (
        <Actions>
          {current > 0 && (
            <Button onClick={() => open(current - 1)}>{t('form.previousStep')}</Button>
          )}
          {current < steps.length - 1 && (
            <Button variant="outlined" onClick={() => open(current + 1)}>
              {t('form.nextStep', { name: steps[current + 1]?.label })}
            </Button>
          )}
        </Actions>
      )}
    </>
  );
}
