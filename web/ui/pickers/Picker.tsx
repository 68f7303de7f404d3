import { Autocomplete, ListItemText, TextField, type TextFieldProps } from '@mui/material';
import { type ReactNode, type UIEvent, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useRelayEnvironment } from 'react-relay';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { detailsOf } from './details.ts';
import { nameOf, type Pickable, type PickerSource } from './source.ts';
import { rememberNames, useNames } from './useNames.ts';
import { usePickerOptions } from './usePickerOptions.ts';

/** One id or none, or a list of ids to pick several. */
export type Picked = string | readonly string[] | null;

interface PickerProps {
  source: PickerSource;
  value: Picked;
  onChange: (value: Picked) => void;
  input: TextFieldProps;
  /** For a value that `useNames` cannot name. */
  valueName?: string;
}

/** The next page is fetched this many pixels before the list's end is scrolled to. */
const NEAR_THE_END = 200;

/** Picks from a list of any length, which is searched on the server and grows as it is scrolled. */
export function Picker({ source, value, onChange, input, valueName }: PickerProps): ReactNode {
  const { t } = useTranslation();
  const environment = useRelayEnvironment();
  const [isOpen, setIsOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const { options, problem, loadMore } = usePickerOptions(source, typed, isOpen);
  const ids = [value ?? []].flat();
  const nameFor = useNames(valueName ? [] : ids);
  const named = JSON.stringify(ids.map((id) => ({ id, name: valueName ?? nameFor(id) })));
  // The autocomplete drops what is being typed whenever its value is a new object.
  const picked = useMemo(() => JSON.parse(named) as Pickable[], [named]);
  const isList = Array.isArray(value);

  function onScroll({ currentTarget: list }: UIEvent<HTMLElement>): void {
    if (list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END) loadMore?.();
  }

  return (
    <Autocomplete<Pickable, boolean>
      multiple={isList}
      autoHighlight
      size={input.size}
      open={isOpen}
      onOpen={() => setIsOpen(true)}
      onClose={() => setIsOpen(false)}
      options={options ?? []}
      loading={options === null}
      filterOptions={(all) => all}
      value={isList ? picked : (picked[0] ?? null)}
      getOptionLabel={nameOf}
      getOptionKey={({ id }) => id}
      isOptionEqualToValue={(one, other) => one.id === other.id}
      onInputChange={(_, text, reason) => setTyped(reason === 'input' ? text : '')}
      onChange={(_, chosen) => {
        const items = [chosen ?? []].flat();
        rememberNames(
          environment,
          items.filter(({ id }) => !ids.includes(id)),
        );
        onChange(isList ? items.map(({ id }) => id) : (items[0]?.id ?? null));
      }}
      renderOption={({ key, ...option }, item) => (
        <li key={key} {...option}>
          <ListItemText primary={nameOf(item)} secondary={detailsOf(item, options ?? [])} />
        </li>
      )}
      renderInput={(given) => <TextField {...given} {...input} />}
      slotProps={{ listbox: { onScroll } }}
      clearText={t('form.clear')}
      openText={t('form.open')}
      closeText={t('close')}
      loadingText={t('loading')}
      noOptionsText={problem ? translateProblem(problem) : t('form.noOptions')}
      sx={input.size === 'small' ? { flex: '1 1 190px', minWidth: 0 } : undefined}
    />
  );
}
