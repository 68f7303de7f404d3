import { Autocomplete, ListItemText, TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '#domain/platform/limits.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { type FieldProps, useField } from '#web/ui/form/useField.ts';
import { type Candidate, usePeopleSearch } from './usePeopleSearch.ts';

interface PersonInputProps extends FieldProps {
  /** The people whom the field's first value names. */
  initial?: readonly Candidate[];
}

const fullName = ({ name, surname }: Candidate): string => `${name} ${surname}`;

/** Picks a person by name. The field's value is their id, or a list of ids to pick several. */
export function PersonInput({ initial = [], ...props }: PersonInputProps): ReactNode {
  const { t } = useTranslation();
  const { value, setValue, shown, inputRef } = useField<string | readonly string[] | null>(props);
  const [typed, setTyped] = useState('');
  const answer = usePeopleSearch(typed.trim().slice(0, LIMITS.searchPattern));
  // The autocomplete drops what is being typed whenever its value is a new object.
  const [picked, setPicked] = useState(() =>
    initial.filter(({ id }) => [value].flat().includes(id)),
  );
  const isList = Array.isArray(value);
  const nothingFound = t(typed ? 'form.noOptions' : 'form.typeAName');

  return (
    <Autocomplete<Candidate, boolean>
      multiple={isList}
      autoHighlight
      options={answer?.people ?? []}
      filterOptions={(options) => options}
      loading={answer === null}
      value={isList ? picked : (picked[0] ?? null)}
      getOptionLabel={fullName}
      getOptionKey={({ id }) => id}
      isOptionEqualToValue={(one, other) => one.id === other.id}
      onInputChange={(_, text, reason) => setTyped(reason === 'input' ? text : '')}
      onChange={(_, chosen) => {
        const people = [chosen ?? []].flat();
        setPicked(people);
        setValue(isList ? people.map(({ id }) => id) : (people[0]?.id ?? null));
      }}
      renderOption={({ key, ...option }, person) => (
        <li key={key} {...option}>
          <ListItemText primary={fullName(person)} secondary={person.institution?.name} />
        </li>
      )}
      renderInput={(input) => <TextField {...input} {...shown} inputRef={inputRef} />}
      clearText={t('form.clear')}
      openText={t('form.open')}
      closeText={t('close')}
      loadingText={t('loading')}
      noOptionsText={answer?.problem ? translateProblem(answer.problem) : nothingFound}
    />
  );
}
