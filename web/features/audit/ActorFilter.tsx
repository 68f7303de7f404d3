import { Autocomplete, ListItemText, TextField } from '@mui/material';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '#domain/platform/limits.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { usePeopleSearch } from '../users/usePeopleSearch.ts';

interface Actor {
  id: string;
  label: string;
  institution?: string;
}

/** Offers the directory. A service key or a closed account is reached from one of its entries. */
export function ActorFilter({ id, label = '…' }: Partial<Actor>): ReactNode {
  const { t } = useTranslation(['common', 'audit']);
  const setSearch = useSetSearch();
  const [typed, setTyped] = useState('');
  const answer = usePeopleSearch(typed.trim().slice(0, LIMITS.searchPattern));
  // The autocomplete drops what is being typed whenever its value is a new object.
  const value = useMemo(() => (id ? { id, label } : null), [id, label]);
  const options = answer?.people.map((person) => ({
    id: person.id,
    label: `${person.name} ${person.surname}`,
    institution: person.institution?.name,
  }));
  const nothingFound = t(typed ? 'form.noOptions' : 'form.typeAName');
  return (
    <Autocomplete<Actor>
      size="small"
      autoHighlight
      options={options ?? []}
      filterOptions={(all) => all}
      loading={answer === null}
      value={value}
      getOptionKey={(actor) => actor.id}
      isOptionEqualToValue={(one, other) => one.id === other.id}
      onInputChange={(_, text, reason) => setTyped(reason === 'input' ? text : '')}
      onChange={(_, chosen) => setSearch({ actorId: chosen?.id })}
      renderOption={({ key, ...option }, actor) => (
        <li key={key} {...option}>
          <ListItemText primary={actor.label} secondary={actor.institution} />
        </li>
      )}
      renderInput={(input) => <TextField {...input} label={t('audit:filters.actor')} />}
      clearText={t('form.clear')}
      openText={t('form.open')}
      closeText={t('close')}
      loadingText={t('loading')}
      noOptionsText={answer?.problem ? translateProblem(answer.problem) : nothingFound}
    />
  );
}
