import { Autocomplete, type AutocompleteRenderInputParams, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { matcherOf } from '#domain/platform/words.ts';
import type { Option } from '../options.ts';
import { type FieldProps, useField } from './useField.ts';

type Chosen = string | readonly string[] | null;

interface ChoiceInputProps extends FieldProps {
  /** Without options, the user types entries of their own, such as keywords. */
  options?: readonly Option[];
}

/** One choice, or several when the field's value is a list. Typing narrows the options. */
export function ChoiceInput({ options, ...props }: ChoiceInputProps): ReactNode {
  const { t } = useTranslation();
  const labels = new Map(options?.map((option) => [option.value, option.label]));
  const labelOf = (option: string): string => labels.get(option) ?? option;
  const { value, setValue, shown, inputRef } = useField<Chosen>(props, labelOf);
  const isList = Array.isArray(value);
  const renderInput = (input: AutocompleteRenderInputParams): ReactNode => (
    <TextField {...input} {...shown} inputRef={inputRef} />
  );

  return (
    <Autocomplete<string, boolean, boolean, boolean>
      multiple={isList}
      freeSolo={!options}
      autoSelect={!options}
      autoHighlight
      disableClearable={!isList && props.required && value !== null}
      options={[...labels.keys()]}
      getOptionLabel={labelOf}
      value={value as string | string[] | null}
      onChange={(_, chosen) => setValue(chosen)}
      renderInput={renderInput}
      filterOptions={(all, { inputValue, getOptionLabel }) => {
        const matches = matcherOf(inputValue);
        return all.filter((option) => matches(getOptionLabel(option)));
      }}
      clearText={t('form.clear')}
      openText={t('form.open')}
      closeText={t('close')}
      noOptionsText={t('form.noOptions')}
    />
  );
}
